package io.shadowheap.simulator.rules;

import org.jspecify.annotations.Nullable;

/** Decides which live young objects stay in a survivor space, as in HotSpot's ageTable.cpp. */
public final class Tenuring {
    /** The largest age that an object header can hold. */
    public static final int MAX_AGE = 15;

    /** Parallel's InitialTenuringThreshold. */
    private static final int ADAPTIVE_START = 7;

    private Tenuring() {}

    /** The threshold of the first young collection. */
    public static int initialThreshold(HeapFlags flags) {
        return isAdaptive(flags)
                ? Math.min(ADAPTIVE_START, flags.maxTenuringThreshold())
                : flags.maxTenuringThreshold();
    }

    /** Whether the collector moves its threshold by its pause times. */
    public static boolean isAdaptive(HeapFlags flags) {
        return flags.collector() == Collector.PARALLEL && flags.adaptiveSizing();
    }

    /** The survivor occupancy above which the threshold drops. */
    public static long targetBytes(HeapFlags flags, long survivorCapacityBytes) {
        return survivorCapacityBytes * flags.targetSurvivorRatio() / 100;
    }

    /**
     * The first age at which the ages summed from 1 exceed the target, or the maximum.
     *
     * @param bytesByAge survivor bytes, with age 1 at index 0
     */
    public static int threshold(HeapFlags flags, long[] bytesByAge, long survivorCapacityBytes) {
        long targetBytes = targetBytes(flags, survivorCapacityBytes);
        long sum = 0;
        for (int age = 1; age <= bytesByAge.length; age++) {
            sum += bytesByAge[age - 1];
            if (sum > targetBytes) {
                return Math.min(age, flags.maxTenuringThreshold());
            }
        }
        return flags.maxTenuringThreshold();
    }

    /** Why an object of this age is promoted whatever room there is; null if it may stay young. */
    public static @Nullable TenureReason byAge(HeapFlags flags, int age, int threshold) {
        if (age < threshold) {
            return null;
        }
        return age >= flags.maxTenuringThreshold() ? TenureReason.AGE : TenureReason.DYNAMIC_AGE;
    }

    /** G1 has no fixed survivor space: it allows a share of the young generation's regions. */
    public static long g1SurvivorCapacityBytes(HeapFlags flags, long youngBytes) {
        return Sizes.alignUp(youngBytes / flags.survivorRatio(), flags.regionBytes());
    }
}
