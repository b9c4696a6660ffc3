package io.shadowheap.simulator.trace;

/**
 * The bytes allocated as objects of about one size, which tell what another threshold for large objects would do.
 *
 * @param upToBytes the largest size in the band; there are four bands to each doubling
 */
public record SizeBand(long upToBytes, long bytes) {
    /** Smaller objects are in no band. */
    public static final long SMALLEST_BYTES = 1024;

    /** The upper end of the band that holds this size. */
    public static long upTo(long sizeBytes) {
        long stepBytes = Math.max(1, Long.highestOneBit(sizeBytes - 1) / 4);
        return (sizeBytes + stepBytes - 1) / stepBytes * stepBytes;
    }
}
