package io.shadowheap.simulator.leaks;

import io.shadowheap.simulator.sites.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The censuses of a run, in bounded memory: the further back, the fewer are kept. */
final class SiteCensuses {
    private static final int KEPT = 24;

    private final List<SiteCensus> kept = new ArrayList<>();
    private final Map<Site, Integer> numbers = new HashMap<>();

    /** Oldest first. */
    List<SiteCensus> all() {
        return kept;
    }

    int numberOf(Site site) {
        return numbers.computeIfAbsent(site, unused -> numbers.size());
    }

    /** Replaces the last census if that has the same number. */
    void take(long number, SiteCensus.Moment cutoff, Map<Site, Holding> holdings) {
        kept.removeIf(census -> census.number() == number);
        holdings.keySet().forEach(this::numberOf);
        float[] bytes = new float[numbers.size()];
        holdings.forEach((site, holding) ->
                bytes[numberOf(site)] = (float) holding.bytesBornIn(-1, (double) cutoff.countedBytes()));
        kept.add(new SiteCensus(number, cutoff, bytes, kept.isEmpty() ? null : kept.get(kept.size() - 1)));
        if (kept.size() > KEPT) {
            kept.remove(IntStream.range(1, KEPT)
                    .boxed()
                    .min(Comparator.comparingDouble(this::gapWithout))
                    .orElseThrow()
                    .intValue());
        }
    }

    /** The gap that dropping this census would leave, as a share of how long ago that is. */
    private double gapWithout(int index) {
        long before = kept.get(index - 1).number();
        return (double) (kept.get(index + 1).number() - before)
                / (kept.get(KEPT).number() - before);
    }
}
