package io.shadowheap.simulator.whatif;

/**
 * How nepotism comes about. A collection that promotes part of a live structure anchors the rest: once the structure
 * is dead, its part in old keeps the young part alive until that is promoted too.
 *
 * @param stickiness the share of an anchored structure's survivors that no longer die young
 * @param growthShare the same for what is added to it after it was anchored
 * @param chainShare the share of all allocation that joins a chain, such as a queue whose dead links point at later
 *     ones; a chain stays anchored for good
 * @param possibleChainShare the most that the evidence allows for that
 * @param measuredBytes the length of the cohorts on which this was measured
 */
record Kinship(
        double stickiness, double growthShare, double chainShare, double possibleChainShare, double measuredBytes) {
    static final Kinship NONE = new Kinship(0, 0, 0, 0, 0);
    static final Kinship STICKY = new Kinship(1, 0, 0, 0, Double.POSITIVE_INFINITY);

    /** Overflow takes what is copied last, at first mostly leaves; this share reaches into all of the structures. */
    private static final double ANCHORING_SHARE = 0.3;

    private static final double DOUBT = 0.3;

    /** The share of structures that is anchored when these shares of their bytes are promoted. */
    static double anchored(double overflowShare, double agedShare) {
        return Math.min(1, overflowShare / ANCHORING_SHARE + agedShare);
    }

    /** The longer the cohorts, the less their short-lived objects have to do with those that are promoted. */
    double reach(double cohortBytes) {
        return Math.min(1, measuredBytes / Math.max(1, cohortBytes));
    }

    Kinship stronger() {
        return new Kinship(
                Math.min(1, stickiness + DOUBT),
                Math.min(1, growthShare + DOUBT),
                possibleChainShare,
                possibleChainShare,
                2 * measuredBytes);
    }

    Kinship weaker() {
        return new Kinship(Math.max(0, stickiness - DOUBT), Math.max(0, growthShare - DOUBT), 0, 0, 0);
    }
}
