package io.shadowheap.simulator.rules;

import static io.shadowheap.simulator.rules.Sizes.KIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static io.shadowheap.simulator.rules.Sizes.alignDown;
import static io.shadowheap.simulator.rules.Sizes.alignUp;

/** Divides a heap into Eden, survivors and old, with HotSpot's rounding on 64-bit Linux. */
public final class Geometry {
    /** G1ReservePercent: the part of the heap that G1 tries to keep free for its copies. */
    public static final int G1_RESERVE_PERCENT = 10;

    private static final long HEAP_UNIT_BYTES = 2 * MIB;
    private static final int G1_TARGET_REGIONS = 2048;
    private static final long G1_LARGEST_DEFAULT_REGION_BYTES = 32 * MIB;
    private static final int G1_SMALLEST_YOUNG_PERCENT = 5;
    private static final int G1_LARGEST_YOUNG_PERCENT = 60;

    private Geometry() {}

    /** The capacities once the heap has grown to {@code -Xmx}; under G1, with the largest young generation. */
    public static Spaces grown(HeapFlags flags) {
        return divide(flags, heapBytes(flags, flags.maxHeapBytes()), G1_LARGEST_YOUNG_PERCENT);
    }

    /** The capacities at {@code -Xms}; under G1, with the smallest young generation. */
    public static Spaces initial(HeapFlags flags) {
        return divide(flags, heapBytes(flags, flags.initialHeapBytes()), G1_SMALLEST_YOUNG_PERCENT);
    }

    /** The size of the heap that the JVM makes when asked for this many bytes. */
    public static long heapBytes(HeapFlags flags, long requestedBytes) {
        return alignUp(requestedBytes, Math.max(HEAP_UNIT_BYTES, flags.regionBytes()));
    }

    /** G1's default region size, as of JDK 17. */
    public static long g1RegionBytes(long maxHeapBytes) {
        long wantedBytes = Math.max(MIB, maxHeapBytes / G1_TARGET_REGIONS);
        return Math.min(G1_LARGEST_DEFAULT_REGION_BYTES, powerOfTwoAtLeast(wantedBytes));
    }

    static long powerOfTwoAtLeast(long bytes) {
        return Long.highestOneBit(2 * bytes - 1);
    }

    private static Spaces divide(HeapFlags flags, long heapBytes, int floatingYoungPercent) {
        if (flags.collector() == Collector.G1) {
            return divideRegions(flags, heapBytes, floatingYoungPercent);
        }
        long unitBytes = flags.collector() == Collector.PARALLEL ? 512 * KIB : 64 * KIB;
        long wantedBytes = flags.youngBytes() > 0 ? flags.youngBytes() : heapBytes / (flags.newRatio() + 1L);
        long youngBytes = Math.max(3 * unitBytes, Math.min(alignDown(wantedBytes, unitBytes), heapBytes - unitBytes));
        long survivorBytes = Math.max(unitBytes, alignDown(youngBytes / (flags.survivorRatio() + 2L), unitBytes));
        return new Spaces(youngBytes - 2 * survivorBytes, survivorBytes, heapBytes - youngBytes);
    }

    /** G1 keeps no empty survivor space, so Eden is what full survivors leave of the young generation. */
    private static Spaces divideRegions(HeapFlags flags, long heapBytes, int floatingYoungPercent) {
        long wantedBytes = flags.youngBytes() > 0 ? flags.youngBytes() : heapBytes / 100 * floatingYoungPercent;
        long youngBytes =
                Math.max(flags.regionBytes(), alignDown(Math.min(wantedBytes, heapBytes), flags.regionBytes()));
        long survivorBytes = Tenuring.g1SurvivorCapacityBytes(flags, youngBytes);
        return new Spaces(youngBytes - survivorBytes, survivorBytes, heapBytes - youngBytes);
    }
}
