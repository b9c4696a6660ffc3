package io.shadowheap.agent.lifetimes;

import io.shadowheap.agent.jvm.GcClock;
import io.shadowheap.simulator.trace.Policy;
import org.jspecify.annotations.Nullable;

/** One look at which objects have died, and the JVM's counters at that moment. */
final class Sweep {
    final long number;
    final long nanos = System.nanoTime();
    final long minors;
    final long majors;
    final long markingPauses;
    final long oldAfterOldCollectionBytes;
    final long countedBytes;
    final Policy policy;

    volatile @Nullable Sweep next;

    Sweep(long number, GcClock clock, long countedBytes) {
        this.number = number;
        this.minors = clock.minors();
        this.majors = clock.majors();
        this.markingPauses = clock.markingPauses();
        this.oldAfterOldCollectionBytes = clock.oldAfterOldCollectionBytes();
        this.policy = clock.policy();
        this.countedBytes = countedBytes;
    }

    long collections() {
        return minors + majors;
    }

    /** Whether old objects may have been found dead since that earlier sweep. */
    boolean reachesOld(Sweep earlier) {
        return majors != earlier.majors
                || markingPauses != earlier.markingPauses
                || oldAfterOldCollectionBytes != earlier.oldAfterOldCollectionBytes;
    }
}
