package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.heap.Cohort;
import java.util.function.DoubleUnaryOperator;

/** A cohort whose deaths come from a survival curve. Overflow takes a like share of each of its parts. */
final class ExpectedCohort {
    private final Cohort cohort;
    private final DoubleUnaryOperator expectedAt;
    private double expectedBytes;

    /** The share of its young bytes that is alive and will die; the rest is lasting, or dead and held. */
    private double mortalShare;

    /** The share of its young bytes that stays whatever dies, since objects in old hold on to it. */
    private double heldShare;

    /** The share of its deaths that they prevent besides. */
    private double sparedShare;

    /** Takes how many of its mortal bytes are alive at a later moment, on average. */
    ExpectedCohort(double mortalBytes, double stayingBytes, double atBytes, DoubleUnaryOperator expectedAt) {
        this.cohort = new Cohort(mortalBytes + stayingBytes, 0);
        this.expectedAt = expectedAt;
        this.expectedBytes = expectedAt.applyAsDouble(atBytes);
        this.mortalShare = mortalBytes / Math.max(1, mortalBytes + stayingBytes);
    }

    Cohort cohort() {
        return cohort;
    }

    double mortalBytes() {
        return cohort.youngBytes() * mortalShare;
    }

    /** Removes those that have died since the last collection. */
    void thin(double atBytes) {
        if (mortalShare > 0) {
            double nowBytes = expectedAt.applyAsDouble(atBytes);
            double leftBytes = expectedBytes > 0 ? mortalBytes() * Math.min(1, nowBytes / expectedBytes) : 0;
            double heldBytes = heldShare * cohort.youngBytes();
            cohort.removeYoung(Math.max(
                    0, Math.min((mortalBytes() - leftBytes) * (1 - sparedShare), cohort.youngBytes() - heldBytes)));
            heldShare = heldBytes / Math.max(1, cohort.youngBytes());
            mortalShare = Math.min(1, leftBytes / Math.max(1, cohort.youngBytes()));
            expectedBytes = nowBytes;
        }
    }

    /** Anchors a share of its mortal bytes: the longest-lived, which are kin to the promoted, and others within reach. */
    void anchor(double share, double reach) {
        sparedShare = Math.max(sparedShare, share * reach);
        heldShare = Math.max(heldShare, 1 - mortalShare * (1 - share));
    }
}
