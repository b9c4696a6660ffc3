package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.workloads.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** Decides what runs next from what the journal holds, so that the table is balanced wherever a run stops. */
final class Schedule {
    /** The empty program is cheap, and visited this much more often. */
    private static final int STARTS_PER_REPEAT = 3;

    private final Journal journal;
    private final List<Case> cases;
    private final List<Variant> variants;
    private final Map<Variant, Integer> oneIn;
    private final Random random = new Random();

    /** {@code oneIn} names the variants that take part in only one of so many visits to a workload. */
    Schedule(Journal journal, List<Case> cases, List<Variant> variants, Map<Variant, Integer> oneIn) {
        this.journal = journal;
        this.cases = new ArrayList<>(cases);
        this.variants = variants;
        this.oneIn = oneIn;
    }

    /** The repeats that every case has had. */
    long repeats() {
        return (long) cases.stream().mapToDouble(this::repeats).min().orElseThrow();
    }

    Case nextCase() {
        Collections.shuffle(cases, random);
        return Collections.min(
                cases,
                Comparator.<Case>comparingLong(each -> (long) repeats(each))
                        .thenComparingDouble(each -> cases.stream()
                                .filter(other -> other.workload() == each.workload())
                                .mapToDouble(this::repeats)
                                .sum())
                        .thenComparingDouble(this::repeats));
    }

    /** The variants of a visit, no agent among them. */
    List<Variant> variants(Case each) {
        var due = new ArrayList<>(List.of(Variant.NONE));
        variants.stream().filter(variant -> isDue(variant, each)).forEach(due::add);
        return due;
    }

    private boolean isDue(Variant variant, Case each) {
        Predicate<Observation> chances =
                run -> run.workload() == each.workload() && !journal.cannotRun(variant, run.jdk());
        int every = oneIn.getOrDefault(variant, 1);
        return variant != Variant.NONE
                && !journal.cannotRun(variant, each.jdk().version())
                && (every == 1 || journal.count(variant, chances) * every <= journal.count(Variant.NONE, chances));
    }

    private double repeats(Case each) {
        double visits = (double) journal.count(Variant.NONE, run -> run.isOf(each));
        return each.workload() == Workload.EMPTY ? visits / STARTS_PER_REPEAT : visits;
    }
}
