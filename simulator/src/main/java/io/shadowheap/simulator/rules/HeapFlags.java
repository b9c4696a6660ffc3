package io.shadowheap.simulator.rules;

/**
 * The settings that shape a heap, with the JVM's defaults filled in.
 *
 * @param youngBytes a young size fixed by {@code -Xmn}, or 0 where it follows from the ratio or floats
 * @param regionBytes G1's region size, or 0 under other collectors
 * @param pretenureBytes PretenureSizeThreshold, or 0 when off
 * @param adaptiveSizing Parallel's UseAdaptiveSizePolicy
 * @param tlabWastePercent TLABWasteTargetPercent, or 0 without TLABs
 */
public record HeapFlags(
        Collector collector,
        long initialHeapBytes,
        long maxHeapBytes,
        long youngBytes,
        int newRatio,
        int survivorRatio,
        int maxTenuringThreshold,
        int targetSurvivorRatio,
        long pretenureBytes,
        long regionBytes,
        boolean adaptiveSizing,
        int tlabWastePercent) {

    /** HotSpot sizes TLABs so that their unused ends come to this share of Eden. */
    public double tlabWasteShare() {
        return tlabWastePercent / 100.0;
    }

    public HeapFlags withYoung(long newYoungBytes, int newSurvivorRatio) {
        return new HeapFlags(
                collector,
                initialHeapBytes,
                maxHeapBytes,
                newYoungBytes,
                newRatio,
                newSurvivorRatio,
                maxTenuringThreshold,
                targetSurvivorRatio,
                pretenureBytes,
                regionBytes,
                adaptiveSizing,
                tlabWastePercent);
    }
}
