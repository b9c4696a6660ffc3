package io.shadowheap.agent.metrics;

import io.prometheus.metrics.model.snapshots.Labels;
import io.shadowheap.simulator.snapshot.SiteFigures;
import org.jspecify.annotations.Nullable;

/** What the scrapes remember of one class at one site. */
final class SiteRow {
    final SiteCounter allocated = new SiteCounter();
    final SiteCounter promoted = new SiteCounter();
    final SiteKey key;
    long liveBytes;
    double rank;

    /** Null unless the row has series of its own. */
    @Nullable
    Labels labels;

    SiteRow(SiteKey key) {
        this.key = key;
    }

    void begin(double decay) {
        allocated.begin(decay);
        promoted.begin(decay);
        liveBytes = 0;
    }

    void add(SiteFigures figures) {
        allocated.add(figures.allocatedBytes());
        promoted.add(figures.promotedBytes());
        liveBytes += figures.liveBytes();
    }

    boolean isEmpty() {
        return allocated.totalBytes() == 0 && promoted.totalBytes() == 0 && liveBytes == 0;
    }

    /** The largest share that this row has of any measure, over the whole run or of late. */
    double shareOf(SiteRow all) {
        return Math.max(
                Math.max(share(allocated, all.allocated), share(promoted, all.promoted)),
                share((double) liveBytes, (double) all.liveBytes));
    }

    private static double share(SiteCounter part, SiteCounter whole) {
        return Math.max(
                share((double) part.totalBytes(), (double) whole.totalBytes()),
                share(part.recentBytes(), whole.recentBytes()));
    }

    private static double share(double partBytes, double wholeBytes) {
        return partBytes / Math.max(1, wholeBytes);
    }
}
