package io.shadowheap.agent.metrics;

import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.InfoSnapshot;
import io.prometheus.metrics.model.snapshots.InfoSnapshot.InfoDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricMetadata;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the series of one scrape. */
final class Series {
    private record Point(Labels labels, double value) {}

    private final Map<Metric, List<Point>> points = new EnumMap<>(Metric.class);
    private final String application;

    Series(String application) {
        this.application = application;
    }

    /**
     * Adds one series, or none for a null value: what does not apply is absent.
     *
     * @param labels names and values in turn
     */
    void add(Metric metric, @Nullable Number value, String... labels) {
        if (value != null) {
            add(metric, value.doubleValue(), labels(labels));
        }
    }

    void add(Metric metric, double value, Labels labels) {
        // The client refuses a negative counter, and the whole scrape with it.
        if (value >= 0 || !metric.isCounter()) {
            points.computeIfAbsent(metric, absent -> new ArrayList<>()).add(new Point(labels, value));
        }
    }

    Labels labels(String... namesAndValues) {
        String[] all = Arrays.copyOf(namesAndValues, namesAndValues.length + 2);
        all[all.length - 2] = "application";
        all[all.length - 1] = application;
        return Labels.of(all);
    }

    MetricSnapshots snapshots() {
        List<MetricSnapshot> families = new ArrayList<>();
        points.forEach((metric, ofMetric) -> families.add(family(metric, ofMetric.stream())));
        return new MetricSnapshots(families);
    }

    private static MetricSnapshot family(Metric metric, Stream<Point> points) {
        MetricMetadata metadata = new MetricMetadata(metric.family(), metric.help());
        if (metric == Metric.INFO) {
            return new InfoSnapshot(
                    metadata,
                    points.map(point -> new InfoDataPointSnapshot(point.labels()))
                            .toList());
        }
        if (metric.isCounter()) {
            return new CounterSnapshot(
                    metadata,
                    points.map(point -> new CounterDataPointSnapshot(point.value(), point.labels(), null, 0))
                            .toList());
        }
        return new GaugeSnapshot(
                metadata,
                points.map(point -> new GaugeDataPointSnapshot(point.value(), point.labels(), null))
                        .toList());
    }
}
