package io.shadowheap.simulator.trace;

import io.shadowheap.simulator.rules.Spaces;

/** The JVM's figures around one collection. */
public record HeapChange(Spaces before, Spaces after, Spaces capacityBefore, Spaces capacityAfter) {

    /** Whether Eden was emptied. A young collection that is refused, or fails, leaves it full. */
    public boolean emptiedEden() {
        return after.eden() == 0;
    }

    /** Serial before JDK 25 reports a young collection that it declined to run. */
    public boolean wasRefused() {
        return !emptiedEden() && after.equals(before);
    }

    /** What a young collection promoted, unless it also freed part of old. */
    public long oldGrowthBytes() {
        return Math.max(0, after.old() - before.old());
    }
}
