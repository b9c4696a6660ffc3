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
    final boolean collectedAfterMarking;
    final long oldAfterOldCollectionBytes;
    /** The bytes allocated before each collection since the previous sweep. */
    final long[] collectedAtBytes;
    /** The last of those, or with none the bytes allocated until now. */
    final long countedBytes;

    final Policy policy;

    volatile @Nullable Sweep next;

    /** The first one has no previous. */
    Sweep(@Nullable Sweep previous, GcClock clock, Milestones milestones, long nowBytes) {
        this.minors = clock.minors();
        this.majors = clock.majors();
        this.markingPauses = clock.markingPauses();
        this.collectedAfterMarking = clock.collectedAfterMarking();
        this.oldAfterOldCollectionBytes = clock.oldAfterOldCollectionBytes();
        this.policy = clock.policy();
        this.number = previous == null ? 0 : previous.number + 1;
        this.collectedAtBytes = previous == null
                ? new long[0]
                : milestones.between(
                        previous.collections(),
                        previous.countedBytes,
                        collections(),
                        Math.max(1, minors - previous.minors));
        this.countedBytes = collectedAtBytes.length == 0 ? nowBytes : collectedAtBytes[collectedAtBytes.length - 1];
    }

    long collections() {
        return minors + majors;
    }

    /** The bytes allocated before the first pause that this sweep covers. */
    long firstCountedBytes() {
        return collectedAtBytes.length == 0 ? countedBytes : collectedAtBytes[0];
    }

    /** Whether old objects may have been found dead since that earlier sweep. */
    boolean reachesOld(Sweep earlier) {
        return majors != earlier.majors
                || markingPauses != earlier.markingPauses
                || oldAfterOldCollectionBytes != earlier.oldAfterOldCollectionBytes;
    }
}
