package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.heap.Cohort;

/** A cohort whose deaths come from a survival curve. */
final class ExpectedCohort {
    private final Cohort cohort;
    private final double firstBornBytes;
    private final double lastBornBytes;

    /** The share of its young bytes that can still die young. */
    private double mortalShare;

    private double lookedAtBytes;

    ExpectedCohort(double firstBornBytes, double lastBornBytes, double mortalBytes, double stayingBytes) {
        this.cohort = new Cohort(mortalBytes + stayingBytes, 0);
        this.firstBornBytes = firstBornBytes;
        this.lastBornBytes = lastBornBytes;
        this.mortalShare = mortalBytes / Math.max(1, mortalBytes + stayingBytes);
        this.lookedAtBytes = lastBornBytes;
    }

    Cohort cohort() {
        return cohort;
    }

    double mortalBytes() {
        return cohort.youngBytes() * mortalShare;
    }

    /** Removes those that have died since the last collection. */
    void thin(Survival survival, double atBytes) {
        double before = survival.between(lookedAtBytes - lastBornBytes, lookedAtBytes - firstBornBytes);
        double now = survival.between(atBytes - lastBornBytes, atBytes - firstBornBytes);
        double mortalBytes = mortalBytes();
        double diedBytes = cohort.removeYoung(mortalBytes * (before > 0 ? Math.max(0, 1 - now / before) : 1));
        mortalShare = Math.min(1, (mortalBytes - diedBytes) / Math.max(1, cohort.youngBytes()));
        lookedAtBytes = atBytes;
    }

    /** From now on this share of its mortal bytes is held by objects in old. */
    void anchor(double share) {
        mortalShare *= 1 - share;
    }
}
