package io.shadowheap.agent.lifetimes;

import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.LargeObjects;
import java.util.HashMap;
import java.util.Map;

/**
 * A weak reference stops G1 from freeing a dead humongous array at the next young collection. So only a
 * few are followed from one marking to the next: a couple for each origin, within a share of the heap.
 */
final class HumongousCap {
    private static final int PER_ORIGIN = 2;
    private static final int HEAP_SHARE_DIVISOR = 50;
    /** One array is followed even if it is larger than the cap, up to this share. */
    private static final int LONE_SHARE_DIVISOR = 20;

    private final HeapFlags flags;
    private final Map<Integer, Integer> countByOrigin = new HashMap<>();
    private long pinnedBytes;

    HumongousCap(HeapFlags flags) {
        this.flags = flags;
    }

    /** Whether this large object may be followed. */
    boolean admits(Class<?> type, long sizeBytes, int origin) {
        boolean isReclaimedEagerly = flags.collector() == Collector.G1
                && type.isArray()
                && (type.getComponentType().isPrimitive() || Runtime.version().feature() > 25);
        if (!isReclaimedEagerly) {
            return true;
        }
        long bytes = pinnedBytes + LargeObjects.footprintBytes(flags, sizeBytes);
        long capBytes = flags.maxHeapBytes() / (pinnedBytes == 0 ? LONE_SHARE_DIVISOR : HEAP_SHARE_DIVISOR);
        if (bytes > capBytes || countByOrigin.getOrDefault(origin, 0) >= PER_ORIGIN) {
            return false;
        }
        countByOrigin.merge(origin, 1, Integer::sum);
        pinnedBytes = bytes;
        return true;
    }

    /** After a marking or a full collection, those followed are either freed or alive. */
    void reset() {
        countByOrigin.clear();
        pinnedBytes = 0;
    }
}
