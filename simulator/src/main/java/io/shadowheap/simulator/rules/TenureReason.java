package io.shadowheap.simulator.rules;

/** Why bytes entered the old generation. */
public enum TenureReason {
    /** They reached MaxTenuringThreshold. */
    AGE,
    /** They reached a threshold that the collector had lowered. */
    DYNAMIC_AGE,
    /** They did not fit in the survivor space. */
    OVERFLOW,
    /** They were born there, being large or humongous. */
    LARGE,
    /** They were young and alive at a full collection. */
    FULL_GC;

    /** Whether this is a promotion: a move by a young collection. */
    public boolean isPromotion() {
        return this == AGE || this == DYNAMIC_AGE || this == OVERFLOW;
    }
}
