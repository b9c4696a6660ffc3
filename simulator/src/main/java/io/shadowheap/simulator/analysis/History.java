package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The heap over the whole run in bounded memory: the older the points, the further apart. */
final class History {
    private static final int MAX_POINTS = 1200;
    private static final int DENSE_POINTS = 600;

    private List<HistoryPoint> points = new ArrayList<>();

    void add(long atMillis, long allocatedBytes, @Nullable ShadowHeap shadow, RealHeap real) {
        points.add(new HistoryPoint(
                atMillis,
                shadow == null ? null : shadow.used(),
                real.used(),
                real.heapUsedBytes(),
                allocatedBytes,
                real.allocatedBytes(),
                shadow == null ? null : shadow.survivedBytes(),
                real.survivedBytes(),
                shadow == null ? null : shadow.promotedBytes(),
                real.promotedBytes(),
                real.allCollections(),
                real.pauseMillis()));
        if (points.size() > MAX_POINTS) {
            thin();
        }
    }

    List<HistoryPoint> points() {
        return List.copyOf(points);
    }

    /** Spaces all but the latest points evenly over the time that they cover. */
    private void thin() {
        int sparse = points.size() - DENSE_POINTS;
        // A power of two, so that the points kept last time fall evenly into the new cells.
        long gapMillis = Long.highestOneBit(
                Math.max(1, 3 * (points.get(sparse).atMillis() - points.get(0).atMillis()) / sparse));
        List<HistoryPoint> kept = new ArrayList<>();
        long nextMillis = Long.MIN_VALUE;
        for (HistoryPoint point : points.subList(0, sparse)) {
            if (point.atMillis() >= nextMillis) {
                kept.add(point);
                nextMillis = Sizes.alignDown(point.atMillis(), gapMillis) + gapMillis;
            }
        }
        kept.addAll(points.subList(sparse, points.size()));
        points = kept;
    }
}
