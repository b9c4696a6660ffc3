package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Plural;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.TlabSizing;

/** One thread's allocation buffer, and what the thread has done since the last collection. */
final class Tlab {
    final String thread;
    final TlabSizing sizing;
    Ints ids = new Ints();
    long freeBytes;
    boolean hasRun;
    long allocatedBytes;
    long refills;
    long outside;
    long wasteBytes;

    private boolean open;

    Tlab(String thread, TlabSizing sizing) {
        this.thread = thread;
        this.sizing = sizing;
    }

    void open(long bytes) {
        ids = new Ints();
        freeBytes = bytes - TlabSizing.RESERVE_BYTES;
        open = true;
        refills++;
    }

    void retire() {
        wasteBytes += open ? freeBytes + TlabSizing.RESERVE_BYTES : 0;
        freeBytes = 0;
        open = false;
    }

    String summary() {
        return "Thread " + thread + " took " + Plural.of(refills, "TLAB") + " of about "
                + Sizes.readable(sizing.desiredBytes()) + ", wasted " + Sizes.readable(wasteBytes)
                + " at their ends, and put " + Plural.of(outside, "object") + " outside them.";
    }

    void reset() {
        hasRun = false;
        allocatedBytes = 0;
        refills = 0;
        outside = 0;
        wasteBytes = 0;
    }
}
