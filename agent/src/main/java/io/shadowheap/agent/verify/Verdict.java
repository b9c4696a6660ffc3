package io.shadowheap.agent.verify;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run, on the model and on a real JVM.
 *
 * @param notes what was left unchecked, and why
 * @param inheritedBytes the JVM's own objects, which are in old on both sides
 * @param modelCompleted false after an OutOfMemoryError; null, like {@code realCompleted}, where the ends were not compared
 */
public record Verdict(
        String label,
        int jdk,
        List<String> flags,
        Result result,
        List<String> notes,
        long inheritedBytes,
        List<Pair> collections,
        @Nullable Boolean modelCompleted,
        @Nullable Boolean realCompleted) {
    /** Of each space's capacity. */
    public static final double TOLERANCE = 0.02;

    public enum Result {
        MATCHES,
        DIFFERS,
        UNCHECKED
    }

    /** One side of a collection; {@code after} is null where the JVM's log gives no figures. */
    public record Side(CollectionKind kind, @Nullable Spaces after) {}

    /**
     * The n-th collection of both sides; a side that had fewer is null.
     *
     * @param gap the largest difference in any space, as a share of its capacity; null without figures on both sides
     */
    public record Pair(
            @Nullable Side model,
            @Nullable Side real,
            @Nullable Double gap) {
        public boolean matches() {
            return model != null && real != null && model.kind() == real.kind() && (gap == null || gap <= TOLERANCE);
        }
    }
}
