package io.shadowheap.simulator.snapshot;

import io.shadowheap.simulator.trace.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything known about a heap at one moment. Totals count from the agent's start.
 *
 * @param allocatedBytes what the capture counted, under any collector
 * @param shadow the model; null where there is no mirror
 * @param drift one entry for each quantity that can be compared so far
 * @param sites largest promoted bytes first, then largest allocated bytes
 * @param collections the latest ones, oldest first
 */
public record Snapshot(
        Subject subject,
        long elapsedMillis,
        long allocatedBytes,
        @Nullable ShadowHeap shadow,
        RealHeap real,
        List<Drift> drift,
        List<SiteFigures> sites,
        List<CollectionFlow> collections) {}
