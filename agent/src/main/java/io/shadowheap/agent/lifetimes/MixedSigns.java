package io.shadowheap.agent.lifetimes;

import io.shadowheap.simulator.trace.HeapChange;

/**
 * Tells G1's mixed collections from its young ones. JMX's only sign is the old pool's usage after the last collection
 * that included it, here called the mark.
 */
final class MixedSigns {
    /** The ends of its regions stay empty when a survivor space overflows. */
    private static final double FULL_SHARE = 0.98;

    /** From JDK 21 the first collection after Cleanup, which only prepares the mixed ones, moves the mark too. */
    private boolean prepares;

    private boolean inMixedPhase;

    /** Whether a plain young collection has come since the last Cleanup, so that no mixed one can. */
    private boolean phaseIsOver;

    private final boolean pinsRegions;

    /** From JDK 22 G1 pins regions, and the young collection that empties one later moves the mark too. */
    MixedSigns(int jdk) {
        pinsRegions = jdk >= 22;
    }

    /**
     * What a sweep found.
     *
     * @param alone whether it covers only one collection
     */
    record Mark(long oldBytes, boolean moved, boolean alone, long survivorCapacityBytes) {}

    /** Takes the end of a marking cycle, and whether the collection after it has been passed already. */
    void cleanUp(boolean prepared) {
        prepares = !prepared;
        inMixedPhase = prepared;
        phaseIsOver = false;
    }

    /** Takes a collection that cannot be mixed. */
    void pass() {
        prepares = false;
        inMixedPhase = false;
    }

    boolean isMixed(HeapChange heap, Mark mark) {
        if (prepares) {
            cleanUp(true);
            return false;
        }
        boolean resized = heap.after().old() != heap.before().old();
        // A young collection that overflows makes old grow, so this one also freed as much.
        boolean promoted = mark.survivorCapacityBytes() > 0
                && heap.after().survivor() >= FULL_SHARE * mark.survivorCapacityBytes();
        boolean atMark = mark.oldBytes() == heap.after().old();
        phaseIsOver |= mark.alone() && !atMark;
        inMixedPhase = atMark
                && !(pinsRegions && phaseIsOver)
                && ((mark.moved() && (resized || mark.alone())) || (inMixedPhase && promoted));
        return inMixedPhase;
    }
}
