package io.shadowheap.agent.metrics;

import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The series of one heap, all with its {@code heap} label. */
final class HeapSeries {
    static final String SHADOW = "shadow";
    static final String REAL = "real";

    private final Series series;
    private final String heap;

    HeapSeries(Series series, String heap) {
        this.series = series;
        this.heap = heap;
    }

    void addModel(ShadowHeap model) {
        add(Metric.HEAP_USED_BYTES, model.used().total());
        addSpaces(Metric.SPACE_USED_BYTES, model.used());
        addSpaces(Metric.SPACE_CAPACITY_BYTES, model.capacity());
        addSpaces(Metric.INHERITED_BYTES, model.inherited());
        addAges(model.ageBytes());
        add(Metric.TENURING_THRESHOLD, model.tenuringThreshold());
        add(Metric.SURVIVOR_TARGET_BYTES, model.survivorTargetBytes());
        add(Metric.ALLOCATED_BYTES_TOTAL, model.allocatedBytes());
        add(Metric.SURVIVED_BYTES_TOTAL, model.survivedBytes());
        add(Metric.PROMOTED_BYTES_TOTAL, model.promotedBytes());
        add(Metric.TLAB_WASTE_BYTES_TOTAL, model.tlabWasteBytes());
        add(Metric.HUMONGOUS_BYTES, model.humongousBytes());
        add(Metric.UNFOLLOWED_BYTES_TOTAL, model.unfollowedBytes());
        // From 0, since rate() misses the first value of a series.
        for (TenureReason reason : TenureReason.values()) {
            long bytes = model.tenuredBytes().getOrDefault(reason, 0L);
            series.add(Metric.TENURED_BYTES_TOTAL, bytes, "heap", heap, "reason", Words.of(reason));
        }
        addCollections(model.collections());
    }

    void addReal(RealHeap real) {
        add(Metric.HEAP_USED_BYTES, real.heapUsedBytes());
        addSpaces(Metric.SPACE_USED_BYTES, real.used());
        addSpaces(Metric.SPACE_CAPACITY_BYTES, real.capacity());
        addAges(Objects.requireNonNullElse(real.ageBytes(), List.of()));
        add(Metric.TENURING_THRESHOLD, real.tenuringThreshold());
        add(Metric.ALLOCATED_BYTES_TOTAL, real.allocatedBytes());
        add(Metric.SURVIVED_BYTES_TOTAL, real.survivedBytes());
        add(Metric.PROMOTED_BYTES_TOTAL, real.promotedBytes());
        add(Metric.UNDERSTATED_COLLECTIONS_TOTAL, real.promotedBytes() == null ? null : real.understatedCollections());
        add(Metric.PAUSE_SECONDS_TOTAL, real.pauseMillis() / 1e3);
        addCollections(real.collections());
    }

    void add(Metric metric, @Nullable Number value) {
        series.add(metric, value, "heap", heap);
    }

    private void addSpaces(Metric metric, @Nullable Spaces bytes) {
        if (bytes != null) {
            series.add(metric, bytes.eden(), "heap", heap, "space", "eden");
            series.add(metric, bytes.survivor(), "heap", heap, "space", "survivor");
            series.add(metric, bytes.old(), "heap", heap, "space", "old");
        }
    }

    private void addAges(List<Long> ageBytes) {
        for (int age = 1; age <= ageBytes.size(); age++) {
            series.add(Metric.AGE_BYTES, ageBytes.get(age - 1), "heap", heap, "age", Integer.toString(age));
        }
    }

    private void addCollections(Map<CollectionKind, Long> counts) {
        counts.forEach(
                (kind, count) -> series.add(Metric.COLLECTIONS_TOTAL, count, "heap", heap, "kind", Words.of(kind)));
    }
}
