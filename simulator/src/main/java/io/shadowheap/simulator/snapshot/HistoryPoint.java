package io.shadowheap.simulator.snapshot;

import io.shadowheap.simulator.rules.Spaces;
import org.jspecify.annotations.Nullable;

/**
 * The heap at one past moment. A figure is null where the snapshot of that moment had none.
 *
 * @param shadowAllocatedBytes a total, like the figures after it
 */
public record HistoryPoint(
        long atMillis,
        @Nullable Spaces shadowUsed,
        @Nullable Spaces realUsed,
        long realHeapUsedBytes,
        long shadowAllocatedBytes,
        @Nullable Long realAllocatedBytes,
        @Nullable Long shadowSurvivedBytes,
        @Nullable Long realSurvivedBytes,
        @Nullable Long shadowPromotedBytes,
        @Nullable Long realPromotedBytes,
        long collections,
        long pauseMillis) {}
