package io.shadowheap.agent.metrics;

import io.prometheus.metrics.model.snapshots.Labels;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists the sites that matter most by any measure, and sums the rest under {@code other}. A site's counters
 * run while it is listed; what it did before, and all of it once it is displaced, belongs to {@code other}.
 * So no counter falls, and together they add up to the snapshot's totals.
 */
final class SiteSeries {
    /** Three series each, which leaves 400 of a JVM's 1,000 to everything else. */
    static final int MAX_ROWS = 200;

    /** A newcomer must matter this many times more than the site it displaces, which keeps labels stable. */
    private static final double INCUMBENCY = 2;

    private static final double RECENT_MILLIS = 60_000;

    private final Map<SiteKey, SiteRow> rows = new HashMap<>();
    private final SiteRow all = new SiteRow(SiteKey.OTHER);
    private long previousMillis;

    SiteSeries() {
        rows.put(SiteKey.AGENT, new SiteRow(SiteKey.AGENT));
    }

    void add(Series series, Snapshot snapshot) {
        read(snapshot);
        long allocatedBytes = 0;
        long promotedBytes = 0;
        long liveBytes = 0;
        for (SiteRow row : choose()) {
            if (row.labels == null) {
                row.labels = labels(series, row);
                row.allocated.startListing();
                row.promoted.startListing();
            }
            add(series, snapshot, row.labels, row.allocated.export(), row.promoted.export(), row.liveBytes);
            allocatedBytes += row.allocated.export();
            promotedBytes += row.promoted.export();
            liveBytes += row.liveBytes;
        }
        add(
                series,
                snapshot,
                labels(series, all),
                all.allocated.exportRest(allocatedBytes),
                all.promoted.exportRest(promotedBytes),
                all.liveBytes - liveBytes);
    }

    private void read(Snapshot snapshot) {
        double decay = Math.exp(Math.min(0, previousMillis - snapshot.elapsedMillis()) / RECENT_MILLIS);
        previousMillis = snapshot.elapsedMillis();
        all.begin(decay);
        rows.values().forEach(row -> row.begin(decay));
        for (SiteFigures figures : snapshot.sites()) {
            all.add(figures);
            SiteKey key = SiteKey.of(figures);
            if (!key.equals(SiteKey.OTHER)) {
                rows.computeIfAbsent(key, SiteRow::new).add(figures);
            }
        }
        rows.values().removeIf(row -> row.isEmpty() && !row.key.equals(SiteKey.AGENT));
    }

    private List<SiteRow> choose() {
        List<SiteRow> ranked = new ArrayList<>(rows.values());
        for (SiteRow row : ranked) {
            row.rank = row.key.equals(SiteKey.AGENT)
                    ? Double.MAX_VALUE
                    : row.shareOf(all) * (row.labels == null ? 1 : INCUMBENCY);
        }
        ranked.sort((a, b) -> Double.compare(b.rank, a.rank));
        int listed = Math.min(ranked.size(), MAX_ROWS - 1);
        ranked.subList(listed, ranked.size()).forEach(row -> row.labels = null);
        return ranked.subList(0, listed);
    }

    private static Labels labels(Series series, SiteRow row) {
        return series.labels("site", row.key.site(), "class", row.key.className());
    }

    private static void add(
            Series series, Snapshot snapshot, Labels labels, long allocatedBytes, long promotedBytes, long liveBytes) {
        series.add(Metric.SITE_ALLOCATED_BYTES_TOTAL, (double) allocatedBytes, labels);
        if (snapshot.shadow() != null) {
            series.add(Metric.SITE_PROMOTED_BYTES_TOTAL, (double) promotedBytes, labels);
        }
        if (snapshot.subject().followsLifetimes()) {
            series.add(Metric.SITE_LIVE_BYTES, (double) liveBytes, labels);
        }
    }
}
