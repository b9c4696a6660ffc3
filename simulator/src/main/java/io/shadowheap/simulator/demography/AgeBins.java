package io.shadowheap.simulator.demography;

/** Bins for an object's age in bytes allocated since its birth: even at first, then eight to each doubling. */
public final class AgeBins {
    private static final int UNIT_BITS = 18;
    private static final int STEP_BITS = 3;
    private static final int STEPS = 1 << STEP_BITS;

    private AgeBins() {}

    public static int of(long ageBytes) {
        long units = Math.max(0, ageBytes) >> UNIT_BITS;
        int shift = Math.max(0, Long.SIZE - 1 - STEP_BITS - Long.numberOfLeadingZeros(units));
        return shift * STEPS + (int) (units >> shift);
    }

    public static long startBytes(int bin) {
        int shift = Math.max(0, bin / STEPS - 1);
        return (long) (bin - shift * STEPS) << (shift + UNIT_BITS);
    }
}
