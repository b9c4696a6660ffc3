package io.shadowheap.simulator.rules;

/** Decides which old regions G1 empties after marking, and how many at a time, with its flags at their defaults. */
public final class MixedCollections {
    /** G1MixedGCLiveThresholdPercent. */
    public static final int LIVE_PERCENT = 85;

    /** G1HeapWastePercent. */
    public static final int WASTE_PERCENT = 5;

    /** G1MixedGCCountTarget. */
    private static final int COLLECTIONS = 8;

    private MixedCollections() {}

    public static boolean isCandidate(long liveBytes, long regionBytes) {
        return liveBytes < regionBytes * LIVE_PERCENT / 100;
    }

    public static boolean areWorthwhile(long reclaimableBytes, long heapBytes) {
        return reclaimableBytes > heapBytes * WASTE_PERCENT / 100;
    }

    /** The least that one collection takes. G1 adds more while its pause goal allows. */
    public static int regionsEach(int candidatesAfterMarking) {
        return (candidatesAfterMarking + COLLECTIONS - 1) / COLLECTIONS;
    }
}
