package io.shadowheap.agent.lifetimes;

import io.shadowheap.simulator.trace.HeapChange;

/**
 * Tells G1's mixed collections from its young ones. JMX's only sign is the old pool's usage after the last collection
 * that included it, here called the mark.
 */
final class MixedSigns {
    /** The ends of its regions stay empty when a survivor space overflows. */
    private static final double FULL_SHARE = 0.98;

    /** What the next collection can be. */
    private enum Phase {
        /** The first after Cleanup only prepares the mixed ones, though from JDK 21 it moves the mark too. */
        PREPARING,
        /** Mixed, even if the mark stays where it is. */
        MIXING,
        /** Mixed, if the mark moves. */
        UNKNOWN,
        /** Not mixed, since a plain young collection has come after the last Cleanup. */
        OVER
    }

    private final boolean pinsRegions;
    private Phase phase = Phase.UNKNOWN;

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
        phase = prepared ? Phase.MIXING : Phase.PREPARING;
    }

    /** Takes a collection that cannot be mixed. */
    void pass() {
        if (phase != Phase.OVER) {
            phase = Phase.UNKNOWN;
        }
    }

    boolean isMixed(HeapChange heap, Mark mark) {
        if (phase == Phase.PREPARING) {
            phase = Phase.MIXING;
            return false;
        }
        boolean atMark = mark.oldBytes() == heap.after().old();
        if (phase == Phase.OVER || (pinsRegions && mark.alone() && !atMark)) {
            phase = Phase.OVER;
            return false;
        }
        boolean resized = heap.after().old() != heap.before().old();
        // A young collection that overflows makes old grow, so this one also freed as much.
        boolean promoted = mark.survivorCapacityBytes() > 0
                && heap.after().survivor() >= FULL_SHARE * mark.survivorCapacityBytes();
        boolean isMixed =
                atMark && ((mark.moved() && (resized || mark.alone())) || (phase == Phase.MIXING && promoted));
        phase = isMixed ? Phase.MIXING : Phase.UNKNOWN;
        return isMixed;
    }
}
