package io.shadowheap.simulator.trace;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the JVM says of its heap at one moment; each figure is null where it has none.
 *
 * @param ageBytes survivor bytes for ages 1 to 15
 * @param collections by the JVM's counters, which do not tell mixed collections from young ones
 */
public record Gauges(
        long heapUsedBytes,
        @Nullable Spaces used,
        @Nullable Spaces capacity,
        @Nullable List<Long> ageBytes,
        @Nullable Integer tenuringThreshold,
        @Nullable Long allocatedBytes,
        Map<CollectionKind, Long> collections,
        long pauseMillis) {}
