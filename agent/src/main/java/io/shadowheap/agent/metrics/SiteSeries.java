package io.shadowheap.agent.metrics;

import io.prometheus.metrics.model.snapshots.Labels;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Lists the sites that matter most by any measure, and sums the rest under {@code other}. A site's counters
 * run while it is listed; what it did before, and all of it once it is displaced, belongs to {@code other}.
 * So no counter falls, and together they add up to the snapshot's totals.
 */
final class SiteSeries {

    /** A newcomer must matter this many times more than the site it displaces, which keeps labels stable. */
    private static final double INCUMBENCY = 2;

    private static final double RECENT_MILLIS = 60_000;

    private final Map<SiteKey, SiteRow> rows = new HashMap<>();
    private final SiteRow all = new SiteRow(SiteKey.OTHER);
    private final SiteRow agent = new SiteRow(SiteKey.AGENT);
    private final int maxRows;
    private long previousMillis;

    SiteSeries(int maxRows) {
        this.maxRows = maxRows;
        rows.put(SiteKey.AGENT, agent);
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
            SiteRow row = rowOf(figures);
            if (row != null) {
                row.add(figures);
            }
        }
    }

    /** Null for {@code other}. */
    private @Nullable SiteRow rowOf(SiteFigures figures) {
        // Nearly every name is its own label, which spares reading it.
        SiteRow known = rows.get(new SiteKey(figures.site(), figures.className()));
        if (known != null) {
            return known;
        }
        SiteKey key = SiteKey.of(figures);
        return key.equals(SiteKey.OTHER) ? null : rows.computeIfAbsent(key, SiteRow::new);
    }

    /** Forgets the empty rows, and lists the leading ones. */
    private List<SiteRow> choose() {
        PriorityQueue<SiteRow> leaders = new PriorityQueue<>(Comparator.comparingDouble(row -> row.rank));
        for (Iterator<SiteRow> each = rows.values().iterator(); each.hasNext(); ) {
            SiteRow row = each.next();
            row.rank = row.equals(agent) ? Double.MAX_VALUE : row.shareOf(all) * (row.labels == null ? 1 : INCUMBENCY);
            if (!row.equals(agent) && row.isEmpty()) {
                each.remove();
            } else if (leaders.size() < maxRows - 1) {
                leaders.add(row);
            } else if (row.rank > leaders.element().rank) {
                leaders.remove().labels = null;
                leaders.add(row);
            } else {
                row.labels = null;
            }
        }
        return List.copyOf(leaders);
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
