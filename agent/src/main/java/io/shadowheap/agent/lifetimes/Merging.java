package io.shadowheap.agent.lifetimes;

import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Merged;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Keeps the weak references under a cap, since each one lengthens every pause. Of two light samples one
 * is kept, drawn by weight, and given the weight of both: sums stay exact and every estimate unbiased.
 */
final class Merging {
    private final Followed followed;
    private final Rows rows;
    private final int cap;
    private final Consumer<TraceEvent> trace;
    private final SplittableRandom random = new SplittableRandom();
    private long merged;

    Merging(Followed followed, int cap, Consumer<TraceEvent> trace) {
        this.followed = followed;
        this.rows = followed.rows;
        this.cap = cap;
        this.trace = trace;
    }

    long merged() {
        return merged;
    }

    /**
     * Merges if the cap is passed.
     *
     * @param announcedBelow rows born before this many collections are in the trace
     */
    void enforce(long announcedBelow) {
        if (rows.size() <= cap) {
            return;
        }
        followed.locked(() -> {
            long goal = merged + rows.size() - cap * 3L / 4;
            double meanBytes = IntStream.range(0, rows.size())
                    .mapToLong(row -> rows.get(row, Rows.WEIGHT))
                    .average()
                    .orElse(0);
            // Pairs of one origin first, so that each site's sum stays exact too.
            for (int pass = 0; pass < 8 && merged < goal; pass++) {
                mergePairs(meanBytes * (1 << (pass / 2 + 1)), pass < 4, announcedBelow, goal);
            }
        });
        followed.compact(0, announcedBelow);
    }

    private void mergePairs(double maxBytes, boolean sameOrigin, long announcedBelow, long goal) {
        Map<Long, Integer> waiting = new HashMap<>();
        for (int row = 0; row < rows.size() && merged < goal; row++) {
            boolean isCandidate = rows.get(row, Rows.HANDLE) != 0
                    && rows.get(row, Rows.DIED_IN) == 0
                    && rows.get(row, Rows.KIND) != Rows.LARGE
                    && rows.get(row, Rows.WEIGHT) <= maxBytes / 2;
            if (isCandidate) {
                long bornAt = rows.get(row, Rows.BORN_AT);
                long cohort = Math.max(bornAt, announcedBelow - 2L * Followed.OLD_AGE);
                long group = (cohort << 20) | (sameOrigin ? rows.get(row, Rows.ORIGIN) : 0);
                Integer partner = waiting.remove(group);
                if (partner == null) {
                    waiting.put(group, row);
                } else {
                    merge(partner, row, bornAt < announcedBelow);
                }
            }
        }
    }

    private void merge(int first, int second, boolean announced) {
        long bytes = rows.get(first, Rows.WEIGHT) + rows.get(second, Rows.WEIGHT);
        boolean keepsFirst = random.nextLong(bytes) < rows.get(first, Rows.WEIGHT);
        int kept = keepsFirst ? first : second;
        int dropped = keepsFirst ? second : first;
        if (announced) {
            trace.accept(new Merged(rows.get(kept, Rows.ID), rows.get(dropped, Rows.ID)));
        }
        rows.set(kept, Rows.WEIGHT, bytes);
        followed.release(dropped);
        merged++;
    }
}
