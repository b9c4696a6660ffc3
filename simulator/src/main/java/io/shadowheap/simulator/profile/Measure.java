package io.shadowheap.simulator.profile;

/** What code can be ranked by. */
public enum Measure {
    ALLOCATED,
    /** Copied to a survivor space, counted each time. */
    SURVIVED,
    /** Moved to old by a young collection. */
    PROMOTED,
    /** Not found dead. */
    LIVE
}
