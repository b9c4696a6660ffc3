package io.shadowheap.agent.metrics;

import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Words;
import io.shadowheap.agent.view.Health;
import io.shadowheap.agent.view.HeapView;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Subject;
import java.util.stream.Collectors;

/** Reads one snapshot for each scrape, so that its figures agree with each other. */
final class ViewCollector implements MultiCollector {
    /** Three series each, which leaves 400 of a JVM's 1,000 to everything else. */
    static final int SITE_ROWS = 200;
    /** As many series as a heap has. */
    private static final int SITE_ROWS_PER_WHAT_IF_HEAP = 15;

    private final HeapView view;
    private final String application;
    private final SiteSeries sites;

    ViewCollector(HeapView view, AgentOptions options) {
        this.view = view;
        application = options.application();
        sites = new SiteSeries(
                SITE_ROWS - SITE_ROWS_PER_WHAT_IF_HEAP * options.whatIf().size());
    }

    @Override
    public synchronized MetricSnapshots collect() {
        Snapshot snapshot = view.snapshot();
        Series series = new Series(application);
        addSubject(series, snapshot);
        addHeaps(series, snapshot);
        view.whatIfHeaps().forEach((flags, heap) -> new HeapSeries(series, flags).addModel(heap));
        snapshot.drift().forEach(drift -> addDrift(series, drift));
        sites.add(series, snapshot);
        if (snapshot.subject().followsLifetimes()) {
            addLeaks(series, view.leaks());
        }
        addHealth(series, view.health());
        return series.snapshots();
    }

    private static void addSubject(Series series, Snapshot snapshot) {
        Subject subject = snapshot.subject();
        series.add(
                Metric.INFO,
                1,
                "java_version",
                subject.javaVersion(),
                "collector",
                Words.of(subject.flags().collector()),
                "capture",
                subject.capture(),
                "mirrored",
                Boolean.toString(subject.isMirrored()));
        series.add(Metric.WATCHED_SECONDS, snapshot.elapsedMillis() / 1e3);
    }

    private static void addHeaps(Series series, Snapshot snapshot) {
        HeapSeries shadow = new HeapSeries(series, HeapSeries.SHADOW);
        ShadowHeap model = snapshot.shadow();
        if (model == null) {
            shadow.add(Metric.ALLOCATED_BYTES_TOTAL, snapshot.allocatedBytes());
        } else {
            shadow.addModel(model);
        }
        new HeapSeries(series, HeapSeries.REAL).addReal(snapshot.real());
    }

    private static void addDrift(Series series, Drift drift) {
        String quantity = Words.of(drift.quantity());
        series.add(Metric.DRIFT_RATIO, drift.ratio(), "quantity", quantity);
        series.add(Metric.DRIFT_WITHIN_TOLERANCE, drift.withinTolerance() ? 1 : 0, "quantity", quantity);
        series.add(Metric.DRIFT_WINDOW_BYTES, drift.shadowBytes(), "quantity", quantity, "heap", HeapSeries.SHADOW);
        series.add(Metric.DRIFT_WINDOW_BYTES, drift.realBytes(), "quantity", quantity, "heap", HeapSeries.REAL);
    }

    private static void addLeaks(Series series, Leaks leaks) {
        series.add(Metric.LEAK_EVIDENCE_COLLECTIONS_TOTAL, leaks.oldCollections());
        series.add(
                Metric.LEAK_SUSPECTS,
                leaks.hasEnoughEvidence() ? leaks.suspects().size() : null);
        series.add(Metric.LEAK_TIME_UNTIL_FULL_SECONDS, leaks.secondsUntilFull());
        leaks.suspects().stream()
                .collect(Collectors.toMap(
                        suspect -> SiteKey.of(suspect.site(), suspect.className()),
                        Leaks.Suspect::bytesPerSecond,
                        Double::sum))
                .forEach((key, rate) -> series.add(
                        Metric.LEAK_GROWTH_BYTES_PER_SECOND, rate, "site", key.site(), "class", key.className()));
    }

    private static void addHealth(Series series, Health health) {
        series.add(Metric.AGENT_CLASSES_REWRITTEN_TOTAL, health.classesRewritten());
        health.skipped().forEach((reason, count) -> series.add(Metric.AGENT_SKIPPED_TOTAL, count, "reason", reason));
        series.add(Metric.AGENT_SAMPLES_FOLLOWED_TOTAL, health.samplesFollowed());
        series.add(Metric.AGENT_SAMPLES_DROPPED_TOTAL, health.samplesDropped());
        series.add(Metric.AGENT_SAMPLES_MERGED_TOTAL, health.samplesMerged());
        series.add(Metric.AGENT_SAMPLES_HELD, health.samplesHeld());
        series.add(Metric.AGENT_SAMPLE_INTERVAL_BYTES, health.sampleIntervalBytes());
        series.add(Metric.AGENT_SWEEPS_TOTAL, health.sweeps());
        series.add(Metric.AGENT_LATE_SWEEPS_TOTAL, health.lateSweeps());
        series.add(Metric.AGENT_CPU_SECONDS_TOTAL, health.cpuNanos() / 1e9);
        series.add(Metric.AGENT_ALLOCATED_BYTES_TOTAL, health.allocatedBytes());
        series.add(Metric.AGENT_LIVE_BYTES, health.liveBytes());
        series.add(Metric.AGENT_NOTICES, health.notices().size());
    }
}
