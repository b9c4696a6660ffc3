package io.shadowheap.simulator.rules;

/**
 * Decides whether old has room enough to risk a young collection, as in HotSpot's tenuredGeneration.cpp. Where it has
 * not, a full collection runs instead.
 */
public final class PromotionGuarantee {
    private static final int SMALLEST_WEIGHT_PERCENT = 10;
    private static final int PADDING_DEVIATIONS = 3;

    private long samples;
    private double averageBytes;
    private double deviationBytes;

    /** Notes what one young collection promoted, be it nothing. */
    public void record(long promotedBytes) {
        samples++;
        // The first samples weigh more, so that the average starts as a plain mean.
        long weightPercent = Math.max(SMALLEST_WEIGHT_PERCENT, 100 / samples);
        double weight = weightPercent / 100.0;
        averageBytes += weight * (promotedBytes - averageBytes);
        // A collection that promotes nothing lowers the average but leaves the padding.
        if (promotedBytes != 0) {
            deviationBytes += weight * (Math.abs(promotedBytes - averageBytes) - deviationBytes);
        }
    }

    /** What the next young collection is expected to promote at worst: the average and three deviations. */
    public long expectedBytes() {
        return (long) (averageBytes + PADDING_DEVIATIONS * deviationBytes);
    }

    /** Whether a young collection may run; the free bytes count what old may still grow by. */
    public boolean holds(long oldFreeBytes, long youngUsedBytes) {
        return oldFreeBytes >= Math.min(expectedBytes(), youngUsedBytes);
    }
}
