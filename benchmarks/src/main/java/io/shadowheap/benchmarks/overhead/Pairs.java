package io.shadowheap.benchmarks.overhead;

import static java.util.Objects.requireNonNull;

import io.shadowheap.benchmarks.workloads.Workload;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs of one variant, each with the run of another that was made beside it. */
record Pairs(List<Pair> pairs) {
    record Pair(Observation measured, Observation baseline) {
        /** Not finite where a run lacks the figure, or a ratio has a zero in it. */
        double change(Figure figure, boolean isRatio) {
            double value = measured.figures().getOrDefault(figure, Double.NaN);
            double base = baseline.figures().getOrDefault(figure, Double.NaN);
            return isRatio ? Math.log(value / base) : value - base;
        }

        boolean didOtherWork() {
            return measured.checksum() != baseline.checksum();
        }
    }

    static Pairs of(List<Observation> runs, Variant variant, Variant against) {
        Map<Integer, Observation> baselines = runs.stream()
                .filter(run -> run.variant() == against && run.failure() == null)
                .collect(Collectors.toMap(Observation::visit, run -> run));
        return new Pairs(runs.stream()
                .filter(run -> run.variant() == variant && run.failure() == null && baselines.containsKey(run.visit()))
                .map(run -> new Pair(run, requireNonNull(baselines.get(run.visit()))))
                .toList());
    }

    Pairs where(Predicate<Observation> which) {
        return new Pairs(
                pairs.stream().filter(pair -> which.test(pair.measured())).toList());
    }

    Pairs working() {
        return where(run -> run.workload() != Workload.EMPTY);
    }

    /** The logarithm of the figure's ratio. */
    Optional<Interval> ratio(Figure figure) {
        return mean(figure, true);
    }

    Optional<Interval> difference(Figure figure) {
        return mean(figure, false);
    }

    /**
     * Cases differ by design, not by chance, so only the spread within a case is noise. Until each case has two
     * runs, the cases of a workload stand in for repeats, which can only widen the interval.
     */
    private Optional<Interval> mean(Figure figure, boolean isRatio) {
        List<Pair> usable = pairs.stream()
                .filter(pair -> !pair.didOtherWork() && Double.isFinite(pair.change(figure, isRatio)))
                .toList();
        Collection<List<Pair>> groups = group(usable, run -> List.of(run.workload(), run.jvm(), run.jdk()));
        if (groups.stream().anyMatch(group -> group.size() < 2)) {
            groups = group(usable, Observation::workload);
        }
        return groups.isEmpty()
                ? Optional.empty()
                : Optional.of(Interval.of(groups.stream()
                        .map(group -> group.stream()
                                .mapToDouble(pair -> pair.change(figure, isRatio))
                                .toArray())
                        .toList()));
    }

    private static Collection<List<Pair>> group(List<Pair> pairs, Function<Observation, Object> key) {
        return pairs.stream()
                .collect(Collectors.groupingBy(pair -> key.apply(pair.measured())))
                .values();
    }
}
