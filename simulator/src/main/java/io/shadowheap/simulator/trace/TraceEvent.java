package io.shadowheap.simulator.trace;

import io.shadowheap.simulator.rules.CollectionKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One observation of a JVM. A trace opens with {@link Started}, defines each id before using it, and is
 * consistent after each {@link Tick}. Times and totals count from the start.
 */
public sealed interface TraceEvent {

    /**
     * Counting begins, on a heap that holds what {@code heap} says.
     *
     * @param startupBytes what the agent allocated to get this far; the counts of later events leave it out
     */
    record Started(Subject subject, Gauges heap, long startupBytes) implements TraceEvent {}

    record FrameSeen(int id, Frame frame) implements TraceEvent {}

    /** A call stack: the stack {@code caller} with one more frame. Stack 0 is the empty one. */
    record StackSeen(int id, int caller, int frame) implements TraceEvent {
        public static final int EMPTY = 0;
    }

    /** A class allocated under a call stack. Origins 0 and 1 need no definition. */
    record OriginSeen(int id, int stack, String className) implements TraceEvent {
        /** Whatever could not be told apart. */
        public static final int OTHER = 0;
        /** The agent itself. */
        public static final int AGENT = 1;
    }

    /**
     * Time has passed.
     *
     * @param countedBytes all bytes allocated so far
     * @param allocations the samples since the previous tick, but for those given as {@link BornLarge}
     */
    record Tick(long atMillis, long countedBytes, List<Allocations> allocations, Gauges heap) implements TraceEvent {}

    /**
     * An object so large that it may have been born old.
     *
     * @param followed false for a humongous array whose death will not be seen
     */
    record BornLarge(Sample sample, boolean followed) implements TraceEvent {}

    /** The bigger objects since the previous tick, by size, but for those given as {@link BornLarge}. */
    record SizesSeen(List<SizeBand> bands) implements TraceEvent {}

    /**
     * The JVM has collected.
     *
     * @param countedBytes all bytes allocated before it
     * @param heap null if the JVM gave no figures by space
     * @param blurred whether the deaths were only seen after a further collection, and may belong to that
     * @param survivors the samples that have just outlived their first collection
     * @param died the ids of the earlier survivors that it found dead
     */
    record Collected(
            long atMillis,
            CollectionKind kind,
            String cause,
            long pauseMillis,
            long countedBytes,
            @Nullable HeapChange heap,
            Policy policy,
            boolean blurred,
            List<Sample> survivors,
            List<Long> died)
            implements TraceEvent {
        /** Whether it copied, aged and promoted the live young objects. */
        public boolean evacuatedYoung() {
            return kind.evacuatesYoung() && (heap == null || !heap.wasRefused());
        }
    }

    /** To stay under the cap on weak references, one survivor now stands for another too. */
    record Merged(long kept, long dropped) implements TraceEvent {}
}
