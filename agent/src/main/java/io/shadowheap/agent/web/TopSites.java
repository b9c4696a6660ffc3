package io.shadowheap.agent.web;

import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * The rows that lead a table of sites by any of its columns.
 *
 * @param count the rows of the whole table
 * @param total their sum
 */
record TopSites(List<SiteFigures> rows, int count, SiteFigures total) {
    /** As many as the page shows before it asks for all. */
    static final int ROWS_PER_MEASURE = 10;

    private static final List<ToLongFunction<SiteFigures>> MEASURES = List.of(
            SiteFigures::allocatedBytes,
            SiteFigures::survivedBytes,
            SiteFigures::promotedBytes,
            SiteFigures::liveBytes);

    static TopSites of(List<SiteFigures> sites) {
        Set<SiteFigures> rows = new LinkedHashSet<>();
        long[] sums = new long[MEASURES.size()];
        for (int i = 0; i < sums.length; i++) {
            ToLongFunction<SiteFigures> measure = MEASURES.get(i);
            PriorityQueue<SiteFigures> leaders = new PriorityQueue<>(Comparator.comparingLong(measure));
            for (SiteFigures site : sites) {
                long bytes = measure.applyAsLong(site);
                sums[i] += bytes;
                if (leaders.size() < ROWS_PER_MEASURE) {
                    leaders.add(site);
                } else if (bytes > measure.applyAsLong(leaders.element())) {
                    leaders.remove();
                    leaders.add(site);
                }
            }
            rows.addAll(leaders);
        }
        SiteFigures total = new SiteFigures("all", "all", sums[0], sums[1], sums[2], sums[3]);
        return new TopSites(List.copyOf(rows), sites.size(), total);
    }
}
