package io.shadowheap.agent.lifetimes;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The count of allocated bytes at which each recent collection was first noticed. Its sweep can come a whole Eden
 * later, if the thread with the lock is kept waiting, and a count taken then would leave the next Eden no bytes for its
 * survivors. Any thread may note one; of two that race, either will do.
 */
final class Milestones {
    private static final int KEPT = 64;

    private record Milestone(long collection, long countedBytes) {}

    private final @Nullable Milestone[] recent = new Milestone[KEPT];
    private final LongSupplier countedBytes;

    Milestones(LongSupplier countedBytes) {
        this.countedBytes = countedBytes;
    }

    /** Notes that the collection with this number is over, unless that is known. */
    void note(long collection) {
        if (find(collection) == null) {
            Milestone milestone = new Milestone(collection, countedBytes.getAsLong());
            if (find(collection) == null) {
                recent[(int) (collection % KEPT)] = milestone;
            }
        }
    }

    /**
     * The count at each collection after {@code from}, up to {@code to}, which has just ended. One that nobody noticed
     * gets an even share of the bytes. No count is below the one before it.
     *
     * @param pauses how many of them a full Eden began; the rest followed at once
     */
    long[] between(long from, long fromBytes, long to, long pauses) {
        note(to);
        long[] counts = new long[(int) (to - from)];
        long laterBytes = Math.max(fromBytes, countedBytes.getAsLong());
        long laterShare = pauses;
        for (int i = counts.length - 1; i >= 0; i--) {
            Milestone noticed = find(from + i + 1);
            long share = Math.min(pauses, i + 1);
            laterBytes = noticed == null
                    ? fromBytes + (laterBytes - fromBytes) * share / laterShare
                    : Math.max(fromBytes, Math.min(laterBytes, noticed.countedBytes));
            laterShare = share;
            counts[i] = laterBytes;
        }
        return counts;
    }

    private @Nullable Milestone find(long collection) {
        Milestone milestone = recent[(int) (collection % KEPT)];
        return milestone != null && milestone.collection == collection ? milestone : null;
    }
}
