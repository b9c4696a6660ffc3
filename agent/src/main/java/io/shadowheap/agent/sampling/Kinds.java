package io.shadowheap.agent.sampling;

import java.util.Arrays;

/**
 * Objects grouped by what is known of them before their stack is walked: class and rough size. It learns
 * which kinds survive, since those are the ones worth following closely.
 */
final class Kinds {
    static final int COUNT = 4096;

    /** Even a kind that has never survived is followed, about 22 times more sparsely than one that always does. */
    private static final double LEAST_SURVIVAL = 0.002;
    /** A new kind counts as having had this many bytes, all survivors. */
    private static final double PRIOR_BYTES = 32 * 1024;
    /** How much of its past a kind keeps at each update, so that one that starts to survive late is caught. */
    private static final float MEMORY = 0.9f;

    private final float[] sparseness = new float[COUNT];
    private final float[] allocatedBytes = new float[COUNT];
    private final float[] judgedBytes = new float[COUNT];
    private final float[] survivedBytes = new float[COUNT];
    private double meanDensity = 1;

    Kinds() {
        Arrays.fill(sparseness, 1);
    }

    static int of(Class<?> type, long sizeBytes) {
        int sizeClass = Long.numberOfLeadingZeros(sizeBytes);
        return ((type.getName().hashCode() + sizeClass) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(COUNT - 1);
    }

    /** This kind's interval as a multiple of the shortest. A stale reading is as unbiased as a fresh one. */
    double sparseness(int kind) {
        return sparseness[kind];
    }

    /** The mean of 1 / sparseness over the bytes allocated of late. */
    double meanDensity() {
        return meanDensity;
    }

    void allocated(int kind, long bytes) {
        allocatedBytes[kind] += (float) bytes;
    }

    void judged(int kind, long bytes, boolean survived) {
        judgedBytes[kind] += (float) bytes;
        survivedBytes[kind] += survived ? (float) bytes : 0;
    }

    /** For a given number of samples, the survivors' sum varies least with densities in proportion to √survival. */
    void update() {
        double bytes = 0;
        double denseBytes = 0;
        for (int kind = 0; kind < COUNT; kind++) {
            if (allocatedBytes[kind] + judgedBytes[kind] >= 1) {
                double survival = (survivedBytes[kind] + PRIOR_BYTES) / (judgedBytes[kind] + PRIOR_BYTES);
                sparseness[kind] = (float) (1 / Math.sqrt(Math.max(LEAST_SURVIVAL, survival)));
                bytes += allocatedBytes[kind];
                denseBytes += allocatedBytes[kind] / sparseness[kind];
                allocatedBytes[kind] *= MEMORY;
                judgedBytes[kind] *= MEMORY;
                survivedBytes[kind] *= MEMORY;
            }
        }
        meanDensity = bytes > 0 ? denseBytes / bytes : 1;
    }
}
