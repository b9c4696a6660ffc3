package io.shadowheap.simulator.profile;

import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Call stacks by number. Stack 0 is the empty one; each other is its caller's stack with one more frame.
 *
 * @param callers for each stack, the number of its caller's, which is lower
 * @param tops for each stack, its innermost frame's place in {@code frames}
 */
@SuppressWarnings("ArrayRecordComponent") // There can be 100,000 stacks, and the host pays for them.
public record CallTree(List<Frame> frames, int[] callers, int[] tops) {
    /** Innermost first. */
    public List<Frame> frames(int stack) {
        List<Frame> found = new ArrayList<>();
        for (int at = stack; at != StackSeen.EMPTY; at = callers[at]) {
            found.add(frames.get(tops[at]));
        }
        return found;
    }

    Builder newTree() {
        return new Builder(callers.length, stack -> callers[stack], stack -> frames.get(tops[stack]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CallTree tree
                && frames.equals(tree.frames)
                && Arrays.equals(callers, tree.callers)
                && Arrays.equals(tops, tree.tops);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(callers);
    }

    /** Copies chosen stacks out of a larger tree, numbering them anew. */
    public static final class Builder {
        private final IntUnaryOperator callerOf;
        private final IntFunction<Frame> topOf;
        private final Map<Frame, Integer> frames = new LinkedHashMap<>();
        private final IntStream.Builder callers = IntStream.builder().add(0);
        private final IntStream.Builder tops = IntStream.builder().add(0);
        private final int[] numbers;
        private int count;

        public Builder(int stacks, IntUnaryOperator callerOf, IntFunction<Frame> topOf) {
            this.numbers = new int[stacks];
            this.callerOf = callerOf;
            this.topOf = topOf;
        }

        /** Returns the stack's new number. */
        public int add(int stack) {
            Deque<Integer> missing = new ArrayDeque<>();
            for (int at = stack; at != StackSeen.EMPTY && numbers[at] == 0; at = callerOf.applyAsInt(at)) {
                missing.push(at);
            }
            for (int at : missing) {
                callers.add(numbers[callerOf.applyAsInt(at)]);
                tops.add(frames.computeIfAbsent(topOf.apply(at), unused -> frames.size()));
                numbers[at] = ++count;
            }
            return numbers[stack];
        }

        public CallTree build() {
            return new CallTree(
                    List.copyOf(frames.keySet()),
                    callers.build().toArray(),
                    tops.build().toArray());
        }
    }
}
