package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.HeapFlags;

/**
 * The part of Eden that TLABs leave unused, from what the recorded Eden held beyond the bytes allocated. HotSpot sizes
 * TLABs so that their unused ends stay within TLABWasteTargetPercent of any Eden. Waste past that comes from the
 * refills, of which each thread has about as many in a small Eden as in a large one, so it is fixed for a collection.
 */
final class TlabWaste {
    private TlabWaste() {}

    /** The waste for each byte allocated in this heap's Eden. */
    static double share(Demography demography, Layout layout) {
        HeapFlags recorded = demography.subject().flags();
        double targetShare = layout.flags().tlabWasteShare();
        Demography.Filling filling = demography.recorded().meanFilling();
        if (targetShare == 0 || recorded.tlabWasteShare() == 0 || filling.edenBytes() == 0) {
            return targetShare;
        }
        double objectBytes = Births.inRecordedEden(demography);
        double wasteBytes = Math.max(0, filling.edenBytes() - objectBytes);
        double targetBytes = recorded.tlabWasteShare() * objectBytes;
        double refillBytes = Math.min(Math.max(0, wasteBytes - targetBytes), layout.usualEdenBytes() / 2);
        return targetShare * Math.min(1, wasteBytes / Math.max(1, targetBytes))
                + refillBytes / (layout.usualEdenBytes() - refillBytes);
    }
}
