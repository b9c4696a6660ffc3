package io.shadowheap.benchmarks.whatif;

import io.shadowheap.benchmarks.gclog.GcTotals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Counts the predictions that meet each target. */
final class Score {
    static final List<String> COLUMNS = List.of(
            "recording",
            "young GCs within 5%, or one",
            "promoted within 20%, or 0.2% of allocation",
            "promoted inside the range",
            "median width of the range, as a share of allocation",
            "median high ÷ low");

    private final List<Double> widths = new ArrayList<>();
    private final List<Double> ratios = new ArrayList<>();
    private int countHits;
    private int promotedHits;
    private int rangeHits;

    /** Returns the names of the targets that this prediction misses. */
    List<String> add(Guess collections, Guess promoted, GcTotals real) {
        boolean counts = collections.isWithin(real.youngCollections(), 0.05, 1);
        boolean promotes = promoted.isWithin((double) real.promotedBytes(), 0.2, 0.002 * real.allocatedBytes());
        boolean holds = promoted.holds((double) real.promotedBytes());
        countHits += counts ? 1 : 0;
        promotedHits += promotes ? 1 : 0;
        rangeHits += holds ? 1 : 0;
        widths.add((promoted.high() - promoted.low()) / real.allocatedBytes());
        ratios.add((promoted.high() + 1) / (promoted.low() + 1));
        return Stream.of(counts ? "" : "count", promotes ? "" : "promoted", holds ? "" : "range")
                .filter(name -> !name.isEmpty())
                .toList();
    }

    boolean rangesHold() {
        return rangeHits >= 0.9 * widths.size();
    }

    boolean estimatesHit() {
        return countHits == widths.size() && promotedHits >= 0.8 * widths.size();
    }

    List<String> cells(String name) {
        String of = " of " + widths.size();
        double ratio = median(ratios);
        return List.of(
                name,
                countHits + of,
                promotedHits + of,
                rangeHits + of,
                String.format(Locale.ROOT, "%.1f%%", 100 * median(widths)),
                ratio > 1000 ? "from 0" : String.format(Locale.ROOT, "%.1f", ratio));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
