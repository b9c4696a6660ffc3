package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.CollectionKind;
import java.util.List;
import java.util.stream.Stream;

/** One entry under {@code steps}. */
public sealed interface Step {
    int line();

    /** How many single acts it unrolls to; a double, since nested repeats can pass any long. */
    default double acts() {
        return 1;
    }

    default Stream<Step> withInner() {
        return Stream.of(this);
    }

    /** How long the program holds on to new objects. */
    enum Hold {
        /** Garbage at once. */
        NONE,
        /** Garbage at once, and never seen outside the method that made it. */
        LOCAL,
        /** In place of what the name held. */
        NAME,
        /** Beside what the name holds. */
        INTO,
        /** Until the program has allocated {@code lifetimeBytes} more. */
        LIFETIME,
        FOREVER
    }

    /** Makes objects; {@code name} holds them, or else is what the story calls them. */
    record Allocate(int line, String name, long sizeBytes, long count, Hold hold, long lifetimeBytes, String thread)
            implements Step {
        public static final String MAIN_THREAD = "main";

        /** An array's header, and so the size of the smallest object. */
        public static final int HEADER_BYTES = 16;

        public static final int REFERENCE_BYTES = 4;

        /** C2 takes apart arrays of up to 64 elements, here of 8 bytes each. */
        public static final int LARGEST_LOCAL_BYTES = HEADER_BYTES + 64 * Long.BYTES;

        @Override
        public double acts() {
            return Math.max(1, (double) count);
        }

        public boolean isNamed() {
            return hold == Hold.NAME || hold == Hold.INTO;
        }

        /** Whether escape analysis can keep these objects off the heap. */
        public boolean fitsTheStack() {
            return hold == Hold.LOCAL && sizeBytes <= LARGEST_LOCAL_BYTES;
        }
    }

    record Drop(int line, String name) implements Step {}

    record Rename(int line, String from, String to) implements Step {}

    record Link(int line, String from, String to) implements Step {}

    record Unlink(int line, String name) implements Step {}

    record Collect(int line, CollectionKind kind) implements Step {}

    record Load(int line, String loader, long classes, long classBytes) implements Step {
        @Override
        public double acts() {
            return Math.max(1, (double) classes);
        }
    }

    record Say(int line, String text) implements Step {}

    record Repeat(int line, long times, List<Step> steps) implements Step {
        @Override
        public double acts() {
            return Math.max(1, (double) times)
                    * Math.max(1, steps.stream().mapToDouble(Step::acts).sum());
        }

        @Override
        public Stream<Step> withInner() {
            return Stream.concat(Stream.of(this), steps.stream().flatMap(Step::withInner));
        }
    }
}
