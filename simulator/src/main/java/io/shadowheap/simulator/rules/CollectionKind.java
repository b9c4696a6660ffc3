package io.shadowheap.simulator.rules;

/** What a collection covers. */
public enum CollectionKind {
    /** Eden and the survivors. */
    YOUNG,
    /** The young generation and some of G1's old regions. */
    MIXED,
    /** A concurrent cycle, which finds the dead objects of the old generation. */
    OLD,
    /** The whole heap, in one pause. */
    FULL;

    /** Whether live young objects are copied, aged and promoted. */
    public boolean evacuatesYoung() {
        return this == YOUNG || this == MIXED;
    }
}
