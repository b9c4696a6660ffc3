package io.shadowheap.simulator.whatif;

import java.util.function.DoubleFunction;

/**
 * One reading of the evidence on how a program's objects live and die.
 *
 * @param mortal the survival of all but the lasting objects
 * @param bursts for a cohort's length, factors with a mean of 1 by which its survivors vary between collections
 * @param kinship what dead objects in old add to that
 * @param allocationScale below 1 for the program without the garbage that hooks make it allocate
 */
record Behaviour(
        Survival mortal, Lasting lasting, DoubleFunction<double[]> bursts, Kinship kinship, double allocationScale) {
    Behaviour with(Kinship other) {
        return new Behaviour(mortal, lasting, bursts, other, allocationScale);
    }

    Behaviour allocating(double scale) {
        return new Behaviour(mortal, lasting, bursts, kinship, scale);
    }
}
