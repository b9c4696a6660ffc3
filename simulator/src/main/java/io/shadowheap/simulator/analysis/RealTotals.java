package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** The JVM's own totals, summed from its reports of each collection. */
final class RealTotals {
    private final Collector collector;
    private final long startupBytes;
    private long survivedBytes;
    private long promotedBytes;
    private long understatedCollections;
    private final Map<CollectionKind, Long> reported = new EnumMap<>(CollectionKind.class);

    RealTotals(Collector collector, long startupBytes) {
        this.startupBytes = startupBytes;
        this.collector = collector;
    }

    void add(Collected event, boolean understated) {
        HeapChange heap = event.heap();
        if (heap != null && event.kind().evacuatesYoung()) {
            survivedBytes += heap.emptiedEden() ? heap.after().survivor() : 0;
            promotedBytes += heap.oldGrowthBytes();
        }
        understatedCollections += understated ? 1 : 0;
        reported.merge(event.kind(), 1L, Long::sum);
    }

    RealHeap state(Gauges now) {
        Map<CollectionKind, Long> collections = new EnumMap<>(CollectionKind.class);
        collections.putAll(now.collections());
        if (collector == Collector.G1) {
            // Its counters tell neither mixed collections nor marking cycles apart.
            for (CollectionKind kind : CollectionKind.values()) {
                collections.put(kind, reported.getOrDefault(kind, 0L));
            }
        }
        Long allocatedBytes = now.allocatedBytes();
        return new RealHeap(
                now.heapUsedBytes(),
                now.used(),
                now.capacity(),
                now.ageBytes(),
                now.tenuringThreshold(),
                allocatedBytes == null ? null : startupBytes + allocatedBytes,
                collector.isMirrored() ? survivedBytes : null,
                collector.isMirrored() ? promotedBytes : null,
                understatedCollections,
                Collections.unmodifiableMap(collections),
                now.pauseMillis());
    }
}
