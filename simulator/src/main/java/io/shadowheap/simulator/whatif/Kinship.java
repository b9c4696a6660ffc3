package io.shadowheap.simulator.whatif;

/**
 * How nepotism comes about. A collection that promotes part of a live structure anchors the rest: once the structure
 * is dead, its part in old keeps the young part alive until that is promoted too.
 *
 * @param stickiness the share of an anchored structure's survivors that no longer die young
 * @param growthShare what an anchored structure goes on to gain, as a share of what is truly alive in Eden
 * @param chainShare the share of all allocation that a chain holds, such as a queue whose dead links point at later
 *     ones; it stays anchored until a full collection
 */
record Kinship(double stickiness, double growthShare, double chainShare) {
    static final Kinship NONE = new Kinship(0, 0, 0);

    /** Promoting this share of the mortal survivors reaches into all of their structures. */
    private static final double ANCHORING_SHARE = 0.1;

    /** The share of structures that is anchored when this share of their bytes is promoted. */
    static double anchored(double promotedShare) {
        return Math.min(1, promotedShare / ANCHORING_SHARE);
    }

    Kinship stronger() {
        return new Kinship(Math.min(1, stickiness + 0.3), growthShare * 1.3 + 0.1, chainShare * 1.1);
    }

    Kinship weaker() {
        return new Kinship(Math.max(0, stickiness - 0.3), growthShare / 2, 0);
    }
}
