package io.shadowheap.simulator.rules;

/** How large one thread's TLABs are, and when it gives one up, as in HotSpot's threadLocalAllocBuffer.cpp. */
public final class TlabSizing {
    /** The end of each TLAB stays empty, so that compiled code can prefetch past an object. This is x86-64's figure. */
    public static final int RESERVE_BYTES = 576;

    private static final int SMALLEST_BYTES = 2048;
    private static final int WORD_BYTES = 8;
    private static final int WASTE_FRACTION = 64;
    private static final int WASTE_INCREMENT_BYTES = 32;
    private static final int SMALLEST_WEIGHT_PERCENT = 35;

    private final int refills;
    private final long largestBytes;
    private long samples;
    private float share;
    private long desiredBytes;
    private long wasteLimitBytes;

    /** @param firstBytes TLABSize, or 0 for the size that suits a single thread */
    public TlabSizing(HeapFlags flags, long edenCapacityBytes, long firstBytes) {
        refills = refills(flags);
        largestBytes = flags.collector() == Collector.G1 ? flags.regionBytes() / 2 : Long.MAX_VALUE;
        desire(firstBytes > 0 ? firstBytes : edenCapacityBytes / refills);
        recordShare(desiredBytes * refills, edenCapacityBytes);
    }

    /** How many TLABs a thread is meant to take between two collections. */
    static int refills(HeapFlags flags) {
        // A TLAB is half empty, on average, when a collection retires it.
        return Math.max(2, 100 / (2 * Math.max(1, flags.tlabWastePercent())));
    }

    public long desiredBytes() {
        return desiredBytes;
    }

    /**
     * Whether a TLAB that has no room for an object is still too empty to throw away, so that the object goes outside.
     * Each time that happens, the thread accepts a little more waste.
     */
    public boolean keeps(long freeBytes) {
        boolean keeps = freeBytes > wasteLimitBytes;
        if (keeps) {
            wasteLimitBytes += WASTE_INCREMENT_BYTES;
        }
        return keeps;
    }

    /** The size of a new TLAB that starts with this object, or 0 if there is no room for one. */
    public long refill(long objectBytes, long availableBytes) {
        long bytes = Math.min(Math.min(availableBytes, largestBytes), desiredBytes + objectBytes);
        if (bytes < Math.max(SMALLEST_BYTES, objectBytes + RESERVE_BYTES)) {
            return 0;
        }
        wasteLimitBytes = firstWasteLimitBytes();
        return bytes;
    }

    /** Notes the thread's part of what was allocated between two collections. */
    public void recordShare(long threadBytes, long edenUsedBytes) {
        samples++;
        long weightPercent = Math.max(SMALLEST_WEIGHT_PERCENT, 100 / samples);
        float sample = Math.min(1, threadBytes / (float) edenUsedBytes);
        // In single precision like HotSpot, since a word more or less moves every later refill.
        share = (100f - weightPercent) * share / 100f + weightPercent * sample / 100f;
    }

    /** Aims at the same number of refills for every thread, however much it allocates. */
    public void resize(long edenCapacityBytes) {
        long edenWords = edenCapacityBytes / WORD_BYTES;
        desire((long) (share * (float) edenWords) / refills * WORD_BYTES);
    }

    private void desire(long bytes) {
        desiredBytes =
                Math.min(largestBytes, Math.max(SMALLEST_BYTES + RESERVE_BYTES, Sizes.alignDown(bytes, WORD_BYTES)));
        wasteLimitBytes = firstWasteLimitBytes();
    }

    private long firstWasteLimitBytes() {
        return Sizes.alignDown(desiredBytes / WASTE_FRACTION, WORD_BYTES);
    }
}
