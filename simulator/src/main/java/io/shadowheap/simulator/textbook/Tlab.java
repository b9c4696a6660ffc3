package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.TlabSizing;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Plural;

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

    /** 0 while the thread has no TLAB. */
    private long sizeBytes;

    Tlab(String thread, TlabSizing sizing) {
        this.thread = thread;
        this.sizing = sizing;
    }

    void open(long bytes) {
        ids = new Ints();
        freeBytes = bytes - TlabSizing.RESERVE_BYTES;
        sizeBytes = bytes;
        refills++;
    }

    void retire() {
        wasteBytes += sizeBytes > 0 ? freeBytes + TlabSizing.RESERVE_BYTES : 0;
        freeBytes = 0;
        sizeBytes = 0;
    }

    long filledBytes() {
        return Math.max(0, sizeBytes - TlabSizing.RESERVE_BYTES - freeBytes);
    }

    String summary() {
        return "Thread " + thread + " took " + Plural.of(refills, "TLAB") + " of about "
                + Sizes.readable(sizing.desiredBytes()) + ", wasted " + Sizes.readable(wasteBytes)
                + " at their ends, and put " + Plural.of(outside, "object") + " outside them.";
    }

    void reset(long carriedBytes) {
        hasRun = false;
        allocatedBytes = carriedBytes;
        refills = 0;
        outside = 0;
        wasteBytes = 0;
    }
}
