package io.shadowheap.simulator.snapshot;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One collection: what the JVM reported, and where the model sent the bytes.
 *
 * @param number counts from 1
 * @param realBefore null, like {@code realAfter}, where the JVM gave no figures by space
 * @param shadow null where there is no mirror
 */
public record CollectionFlow(
        long number,
        long atMillis,
        CollectionKind kind,
        String cause,
        long pauseMillis,
        @Nullable Spaces realBefore,
        @Nullable Spaces realAfter,
        @Nullable Moves shadow) {

    /** The model's side. */
    public record Moves(
            Spaces before, Spaces after, long diedBytes, long copiedBytes, Map<TenureReason, Long> tenuredBytes) {}
}
