package io.shadowheap.simulator.rules;

/** Decides which objects are born in the old generation. */
public final class LargeObjects {
    private LargeObjects() {}

    public static boolean isBornOld(HeapFlags flags, long sizeBytes, long edenCapacityBytes, long edenFreeBytes) {
        boolean fits = sizeBytes <= edenFreeBytes;
        return sizeBytes >= smallestBytes(flags, edenCapacityBytes)
                && (flags.collector() != Collector.PARALLEL || !fits);
    }

    /** No smaller object than this is born old. */
    public static long smallestBytes(HeapFlags flags, long edenCapacityBytes) {
        return switch (flags.collector()) {
            case G1 -> flags.regionBytes() / 2 + 1;
            case PARALLEL -> edenCapacityBytes / 2;
            case SERIAL, CMS -> Math.min(edenCapacityBytes + 1, pretenuredBytes(flags, edenCapacityBytes));
            default -> Long.MAX_VALUE;
        };
    }

    /** Whether Serial or CMS sends an object to old that its thread's TLAB has no room for. */
    public static boolean isPretenured(HeapFlags flags, long sizeBytes) {
        return flags.pretenureBytes() > 0 && sizeBytes >= flags.pretenureBytes();
    }

    /** The room that an object born old takes: G1 gives it whole regions. */
    public static long footprintBytes(HeapFlags flags, long sizeBytes) {
        return flags.collector() == Collector.G1 ? Sizes.alignUp(sizeBytes, flags.regionBytes()) : sizeBytes;
    }

    /** PretenureSizeThreshold is consulted only for an object that does not fit a TLAB. */
    private static long pretenuredBytes(HeapFlags flags, long edenCapacityBytes) {
        if (flags.pretenureBytes() == 0) {
            return Long.MAX_VALUE;
        }
        long tlabBytes = flags.tlabWastePercent() == 0 ? 0 : edenCapacityBytes / TlabSizing.refills(flags);
        return Math.max(flags.pretenureBytes(), tlabBytes);
    }
}
