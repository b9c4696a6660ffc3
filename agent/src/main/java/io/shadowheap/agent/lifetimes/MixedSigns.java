package io.shadowheap.agent.lifetimes;

import io.shadowheap.simulator.trace.HeapChange;

/**
 * Tells G1's mixed collections from its young ones. JMX's only sign is the old pool's usage after the last collection
 * that included it, here called the mark.
 */
final class MixedSigns {
    /** The ends of its regions stay empty when a survivor space overflows. */
    private static final double FULL_SHARE = 0.98;

    private boolean inMixedPhase;

    /**
     * What a sweep found.
     *
     * @param alone whether it covers one collection and no other pause
     */
    record Mark(long oldBytes, boolean moved, boolean alone, long survivorCapacityBytes) {}

    /** Takes a collection that cannot be mixed, and whether mixed ones may come next. */
    void pass(boolean preparesMixed) {
        inMixedPhase = preparesMixed;
    }

    boolean isMixed(HeapChange heap, Mark mark) {
        boolean resized = heap.after().old() != heap.before().old();
        // A young collection that overflows makes old grow, so this one also freed as much.
        boolean promoted = mark.survivorCapacityBytes() > 0
                && heap.after().survivor() >= FULL_SHARE * mark.survivorCapacityBytes();
        inMixedPhase = mark.oldBytes() == heap.after().old()
                && ((mark.moved() && (resized || mark.alone())) || (inMixedPhase && promoted));
        return inMixedPhase;
    }
}
