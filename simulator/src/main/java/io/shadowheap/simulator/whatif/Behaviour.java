package io.shadowheap.simulator.whatif;

import java.util.function.DoubleUnaryOperator;

/**
 * One reading of the evidence on how a program's objects live and die.
 *
 * @param mortal the survival of all but the lasting objects, at mean fertility
 * @param swing for a cohort's length, how much its survivors vary with the moment of the collection, since objects die
 *     in batches: a standard deviation as a share of the mean
 * @param kinship what dead objects in old add to that
 * @param luck picks the moments at which collections fall
 * @param allocationScale below 1 for the program without the garbage that hooks make it allocate
 */
record Behaviour(
        Eras mortal,
        Fertility fertility,
        Lasting lasting,
        DoubleUnaryOperator swing,
        Kinship kinship,
        int luck,
        double allocationScale) {
    private static final double GOLDEN_STEP = 0.6180339887;

    Behaviour with(Kinship other, int otherLuck) {
        return new Behaviour(mortal, fertility, lasting, swing, other, otherLuck, allocationScale);
    }

    Behaviour allocating(double scale) {
        return new Behaviour(mortal, fertility, lasting, swing, kinship, luck, scale);
    }

    /** The factor, with a mean of 1, on one collection's survivors. Any few collections cover the range evenly. */
    double burst(long collection, double swingShare) {
        double quantile = 0.015 + 0.97 * ((0.5 + (collection + 0.37 * luck) * GOLDEN_STEP) % 1);
        double deviations = Math.log(quantile / (1 - quantile)) / 1.62;
        // The square of a normal variable: never negative, and with a longer tail above than below.
        double squaredMean = Math.sqrt(1 - Math.min(2, swingShare * swingShare) / 2);
        double root = Math.sqrt(squaredMean) + Math.sqrt(1 - squaredMean) * deviations;
        return root * root;
    }
}
