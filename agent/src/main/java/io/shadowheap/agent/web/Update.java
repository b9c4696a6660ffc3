package io.shadowheap.agent.web;

import io.shadowheap.agent.view.HeapView;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an open page asks for every second: only what it lacks, since the host pays for the answer.
 *
 * @param snapshot with no sites, and with only the collections that are new to the page
 */
record Update(
        Snapshot snapshot,
        List<HistoryPoint> history,
        @Nullable TopSites topSites,
        List<String> leakingSites) {

    static Update of(HeapView view, long sinceMillis, long afterCollection, boolean withSites) {
        Snapshot whole = withSites ? view.snapshot() : view.outline();
        Snapshot light = new Snapshot(
                whole.subject(),
                whole.elapsedMillis(),
                whole.allocatedBytes(),
                whole.shadow(),
                whole.real(),
                whole.drift(),
                List.of(),
                whole.collections().stream()
                        .filter(collection -> collection.number() > afterCollection)
                        .toList());
        return new Update(
                light,
                historySince(view, sinceMillis),
                withSites ? TopSites.of(whole.sites()) : null,
                view.leaks().suspects().stream()
                        .map(Leaks.Suspect::site)
                        .distinct()
                        .toList());
    }

    static List<HistoryPoint> historySince(HeapView view, long sinceMillis) {
        List<HistoryPoint> points = view.history();
        int first = points.size();
        while (first > 0 && points.get(first - 1).atMillis() > sinceMillis) {
            first--;
        }
        return points.subList(first, points.size());
    }
}
