package io.shadowheap.simulator.snapshot;

import io.shadowheap.simulator.rules.Sizes;
import org.jspecify.annotations.Nullable;

/**
 * Shadow against real for one quantity, over the recent collections in which they can be compared.
 *
 * @param ratio (shadow - real) / real; null when real is 0
 * @param withinTolerance whether the two agree as closely as the accuracy table promises
 */
public record Drift(
        Quantity quantity,
        long shadowBytes,
        long realBytes,
        @Nullable Double ratio,
        boolean withinTolerance) {

    /** What is compared, with how far it may differ: by a share of itself, or of the bytes allocated. */
    public enum Quantity {
        ALLOCATED(0.02),
        SURVIVED(0.15),
        PROMOTED(0.10);

        private static final double SHARE_OF_ALLOCATED = 0.005;

        /** A handful of samples: too little to judge by. */
        private static final double NEGLIGIBLE_BYTES = 2.0 * Sizes.MIB;

        private final double tolerance;

        Quantity(double tolerance) {
            this.tolerance = tolerance;
        }

        public Drift compare(long shadowBytes, long realBytes, long allocatedBytes) {
            double gap = (double) shadowBytes - realBytes;
            boolean agrees = Math.abs(gap)
                    <= Math.max(tolerance * realBytes, Math.max(NEGLIGIBLE_BYTES, SHARE_OF_ALLOCATED * allocatedBytes));
            return new Drift(this, shadowBytes, realBytes, realBytes == 0 ? null : gap / realBytes, agrees);
        }
    }
}
