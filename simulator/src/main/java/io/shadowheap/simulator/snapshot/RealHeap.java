package io.shadowheap.simulator.snapshot;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's own figures; each is null where this JVM has none.
 *
 * @param used null, like {@code capacity}, unless the collector has Eden, survivor and old spaces
 * @param ageBytes survivor bytes for ages 1 to 15
 * @param understatedCollections G1 collections that also freed old regions, which hides part of their promotion
 * @param collections only the kinds that this collector has
 */
public record RealHeap(
        long heapUsedBytes,
        @Nullable Spaces used,
        @Nullable Spaces capacity,
        @Nullable List<Long> ageBytes,
        @Nullable Integer tenuringThreshold,
        @Nullable Long allocatedBytes,
        @Nullable Long survivedBytes,
        @Nullable Long promotedBytes,
        long understatedCollections,
        Map<CollectionKind, Long> collections,
        long pauseMillis) {
    /** Of every kind. */
    public long allCollections() {
        return collections.values().stream().mapToLong(Long::longValue).sum();
    }
}
