package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.rules.HeapFlags;

/** The bytes allocated since the last collection, and the TLAB waste that comes with them. */
final class Eden {
    private final double wasteShare;
    private double allocatedBytes;
    private double objectBytes;
    private double wasteBytes;

    Eden(HeapFlags flags) {
        wasteShare = flags.tlabWasteShare();
    }

    /** Fills Eden until this many bytes have been allocated in all. */
    void fillTo(double countedBytes) {
        double addedBytes = Math.max(0, countedBytes - allocatedBytes);
        allocatedBytes += addedBytes;
        objectBytes += addedBytes;
        wasteBytes += addedBytes * wasteShare;
    }

    /** Counts an allocation that went elsewhere. */
    void bypass(double bytes) {
        allocatedBytes += bytes;
    }

    /** Empties Eden, and returns the objects' bytes that it held. */
    double empty() {
        double heldBytes = objectBytes;
        objectBytes = 0;
        return heldBytes;
    }

    double allocatedBytes() {
        return allocatedBytes;
    }

    double objectBytes() {
        return objectBytes;
    }

    double usedBytes() {
        return objectBytes * (1 + wasteShare);
    }

    double wasteBytes() {
        return wasteBytes;
    }
}
