package io.shadowheap.benchmarks.gclog;

/**
 * One collection as its log lines describe it; the fields are those of {@link GcTotals}.
 *
 * @param allocatedBytes heap taken since the previous collection, TLAB waste included
 */
record Pause(
        long allocatedBytes,
        long promotedBytes,
        long promotedDoubtBytes,
        long survivedBytes,
        long survivorCapacityBytes) {
    /** Copy buffers and large objects leave a little of a full survivor space unused. */
    private static final double FULL_SURVIVOR_SHARE = 0.95;

    /** False for a young collection that Serial refused in favour of a full one, which JDK 17 and 21 log anyway. */
    boolean copiedAnything() {
        return promotedBytes + survivedBytes > 0;
    }

    boolean overflowed() {
        return survivedBytes > 0 && survivedBytes >= FULL_SURVIVOR_SHARE * survivorCapacityBytes;
    }
}
