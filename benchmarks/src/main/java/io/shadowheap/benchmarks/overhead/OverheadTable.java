package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.table.Markdown;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.StatUtils;

/** Ratios to no agent, for each workload and over all of them. */
final class OverheadTable {
    /** A run, and the run without an agent that was made beside it. */
    record Pair(int repeat, String workload, Variant variant, Timing measured, Timing baseline) {}

    private OverheadTable() {}

    static void print(List<Pair> pairs) {
        Markdown.printHeader(List.of("variant", "workload", "no agent, s", "wall", "CPU", "timed section"));
        group(pairs, Pair::variant).forEach((variant, ofVariant) -> {
            group(ofVariant, Pair::workload).forEach((workload, ofWorkload) -> printRow(variant, workload, ofWorkload));
            printRow(variant, "**geometric mean**", ofVariant);
        });
        System.out.printf("%nRatios to no agent, with 95%% confidence intervals over the repeats.%n");
    }

    /** Cases differ by design, not by chance, so each repeat gives one observation: the mean over its cases. */
    static Ratio ratio(List<Pair> pairs, Function<Timing, Duration> clock) {
        ToDoubleFunction<Pair> ratio =
                pair -> seconds(clock.apply(pair.measured())) / seconds(clock.apply(pair.baseline()));
        return Ratio.of(group(pairs, Pair::repeat).values().stream()
                .mapToDouble(ofRepeat -> geometricMean(ofRepeat, ratio))
                .toArray());
    }

    private static void printRow(Variant variant, String workload, List<Pair> pairs) {
        double baselineSeconds =
                geometricMean(pairs, pair -> seconds(pair.baseline().wall()));
        Markdown.printRow(List.of(
                variant.word(),
                workload,
                String.format(Locale.ROOT, "%.2f", baselineSeconds),
                ratio(pairs, Timing::wall).text(),
                ratio(pairs, Timing::cpu).text(),
                ratio(pairs, Timing::timedSection).text()));
    }

    private static double geometricMean(List<Pair> pairs, ToDoubleFunction<Pair> figure) {
        return StatUtils.geometricMean(pairs.stream().mapToDouble(figure).toArray());
    }

    private static double seconds(Duration duration) {
        return duration.toNanos() / 1e9;
    }

    private static <K extends Comparable<K>> Map<K, List<Pair>> group(List<Pair> pairs, Function<Pair, K> key) {
        return pairs.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
    }
}
