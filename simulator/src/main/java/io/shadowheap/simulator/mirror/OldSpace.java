package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.MixedCollections;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.sites.Survivor;
import java.util.Collection;
import java.util.Set;

/** The old generation without its large objects: what seems alive, and the garbage that waits for a collection. */
final class OldSpace {
    /** G1OldCSetRegionThresholdPercent: the most of the heap that one mixed collection takes. */
    private static final double MIXED_HEAP_SHARE = 0.10;

    private final HeapFlags flags;
    private double liveBytes;
    private double garbageBytes;
    private double reclaimedBytes;

    OldSpace(HeapFlags flags) {
        this.flags = flags;
    }

    double usedBytes() {
        return Math.max(0, liveBytes) + garbageBytes;
    }

    double reclaimedBytes() {
        return reclaimedBytes;
    }

    /** Negative for a promotion that is taken back. */
    void add(double bytes) {
        liveBytes += bytes;
    }

    void markDead(double bytes) {
        liveBytes -= bytes;
        garbageBytes += bytes;
    }

    /**
     * What G1's Remark frees at once: regions with nothing alive. Objects fill regions in the order of
     * their promotion, so those are the long runs of dead ones.
     */
    double emptyRegionBytes(Collection<Survivor> oldestFirst, Set<Survivor> dead) {
        double freedBytes = 0;
        double runBytes = 0;
        for (Survivor survivor : oldestFirst) {
            if (dead.contains(survivor)) {
                runBytes += survivor.weightBytes();
            } else {
                freedBytes += Sizes.alignDown((long) runBytes, Math.max(1, flags.regionBytes()));
                runBytes = 0;
            }
        }
        return freedBytes + runBytes;
    }

    /** Garbage thinly spread among live objects stays, on average half as thick as G1 tolerates. */
    void evacuateMixed() {
        double strandedBytes = liveBytes * (1 - MixedCollections.LIVE_PERCENT / 100.0) / 2;
        free(Math.min(garbageBytes - strandedBytes, flags.maxHeapBytes() * MIXED_HEAP_SHARE));
    }

    void compact() {
        free(garbageBytes);
    }

    void free(double bytes) {
        double freedBytes = Math.max(0, Math.min(bytes, garbageBytes));
        garbageBytes -= freedBytes;
        reclaimedBytes += freedBytes;
    }
}
