package io.shadowheap.benchmarks.gclog;

import java.util.OptionalLong;

/** Serial and Parallel, which log each space's occupancy in KiB before and after a collection. */
final class ContiguousPauseReader implements PauseReader {
    private static final long KIB = 1024;
    private static final String CHANGE = "(\\d+)K\\(\\d+K\\)->(\\d+)K\\((\\d+)K\\)";
    private static final LinePattern YOUNG = new LinePattern("Eden: " + CHANGE + " From: " + CHANGE);
    private static final LinePattern OLD = new LinePattern("(?:Tenured|ParOldGen): " + CHANGE);

    private record Change(long beforeBytes, long afterBytes, long capacityBytes) {
        static final Change NONE = new Change(0, 0, 0);

        static Change of(long[] kibibytes, int first) {
            return new Change(kibibytes[first] * KIB, kibibytes[first + 1] * KIB, kibibytes[first + 2] * KIB);
        }
    }

    private Change eden = Change.NONE;
    private Change survivor = Change.NONE;
    private Change old = Change.NONE;
    private OptionalLong lastUsedBytes = OptionalLong.empty();

    @Override
    public void read(String line) {
        YOUNG.ifFound(line, kibibytes -> {
            eden = Change.of(kibibytes, 0);
            survivor = Change.of(kibibytes, 3);
        });
        OLD.ifFound(line, kibibytes -> old = Change.of(kibibytes, 0));
    }

    @Override
    public Pause endPause() {
        if (old.equals(Change.NONE)) {
            // Serial refused this young collection, and logs the spaces with the full one that follows.
            return new Pause(0, 0, 0, 0, 0);
        }
        // What old holds at the first collection was mapped from the class-data archive, not allocated.
        long allocatedBytes = eden.beforeBytes() + old.beforeBytes() - lastUsedBytes.orElse(old.beforeBytes());
        lastUsedBytes = OptionalLong.of(eden.afterBytes() + old.afterBytes());
        // A young collection that failed to promote leaves Eden full and the old survivors in place.
        long survivedBytes = eden.afterBytes() == 0 ? survivor.afterBytes() : 0;
        long promotedBytes = old.afterBytes() - old.beforeBytes();
        old = Change.NONE;
        return new Pause(allocatedBytes, promotedBytes, 0, survivedBytes, survivor.capacityBytes());
    }
}
