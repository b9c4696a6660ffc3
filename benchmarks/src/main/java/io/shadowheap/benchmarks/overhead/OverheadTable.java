package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.table.Markdown;
import io.shadowheap.benchmarks.workloads.Workload;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Prints what each variant adds to no agent: in all, by workload, and by JVM. */
final class OverheadTable {
    private static final String ABSENT = "-";

    private final Journal journal;
    private final List<Variant> variants;

    OverheadTable(Journal journal) {
        this.journal = journal;
        variants = distinct(Observation::variant).stream()
                .filter(variant -> variant != Variant.NONE)
                .toList();
    }

    void print() {
        for (Pass pass : Pass.values()) {
            printTotals(pass);
            System.out.println();
            header("wall time, " + pass.title);
            wallBy(pass, run -> name(run.workload()));
            wallBy(pass, run -> "JDK " + run.jdk() + ", " + run.jvm().toLowerCase(Locale.ROOT));
            System.out.println();
        }
        printFixedCosts();
        System.out.printf("%nIn brackets: 95%% confidence intervals.%n");
        distinct(Observation::variant).forEach(this::printProblems);
    }

    private void printTotals(Pass pass) {
        header(pass.title + ", against no agent");
        ratios("wall time", pass.wall);
        ratios("CPU time", pass.cpu);
        row("Tomcat's p99 latency", variant -> percent(working(variant).ratio(pass.p99)));
        row("GC pause time", variant -> percent(working(variant).ratio(pass.pause)));
        row("real allocation added", variant -> percent(working(variant).ratio(pass.allocated)));
        row("wall time added, as a share of the instrumenter's", variant -> shareOfInstrumenter(variant, pass.wall));
        row(
                "wall time against async-profiler",
                variant -> variant == Variant.ASYNC
                        ? ABSENT
                        : percent(Pairs.of(journal.all(), variant, Variant.ASYNC)
                                .working()
                                .ratio(pass.wall)));
    }

    private void printFixedCosts() {
        header("against no agent");
        row(
                "start-up, on an empty program",
                variant -> pairs(variant)
                        .where(run -> run.workload() == Workload.EMPTY)
                        .difference(Figure.WALL_SECONDS)
                        .map(added -> added.text(OverheadTable::millis))
                        .orElse(ABSENT));
        row(
                "retained heap, worst workload",
                variant -> worst(variant, pairs -> pairs.difference(Figure.RETAINED_BYTES), OverheadTable::megabytes));
        row("runs", variant -> String.valueOf(working(variant).pairs().size()));
    }

    private void ratios(String title, Figure figure) {
        row(title + ", geometric mean", variant -> percent(working(variant).ratio(figure)));
        row(title + ", worst workload", variant -> worst(variant, pairs -> pairs.ratio(figure), OverheadTable::change));
    }

    private String worst(Variant variant, Function<Pairs, Optional<Interval>> measure, DoubleFunction<String> format) {
        return Stream.of(Workload.values())
                .flatMap(workload -> measure.apply(working(variant).where(run -> run.workload() == workload)).stream()
                        .map(interval -> Map.entry(workload, interval)))
                .max(Comparator.comparingDouble(entry -> entry.getValue().mean()))
                .map(entry -> entry.getValue().text(format) + ", " + name(entry.getKey()))
                .orElse(ABSENT);
    }

    /** On the workloads and JDKs where the instrumenter ran. Each end of the range takes both intervals' ends. */
    private String shareOfInstrumenter(Variant variant, Figure wall) {
        Pairs theirs = working(Variant.INSTRUMENTER);
        Optional<Interval> ours = working(variant)
                .where(run -> !theirs.where(other -> other.workload() == run.workload()
                                && other.jdk().equals(run.jdk()))
                        .pairs()
                        .isEmpty())
                .ratio(wall);
        if (variant == Variant.INSTRUMENTER || ours.isEmpty()) {
            return ABSENT;
        }
        Interval whole = theirs.ratio(wall).orElseThrow();
        Interval part = ours.get();
        // From -1 to 1: the low end, the mean, and the high end.
        return new Interval(0, whole.mean() > whole.margin() && part.margin() >= 0 ? 1 : Double.NaN)
                .text(end -> String.format(
                        Locale.ROOT,
                        "%.1f%%",
                        100
                                * Math.expm1(part.mean() + (end == 0 ? 0 : end * part.margin()))
                                / Math.expm1(whole.mean() - (end == 0 ? 0 : end * whole.margin()))));
    }

    private void wallBy(Pass pass, Function<Observation, String> key) {
        for (String value : distinct(key)) {
            Predicate<Observation> which = run -> key.apply(run).equals(value);
            if (journal.count(Variant.NONE, which.and(run -> run.workload() != Workload.EMPTY)) > 0) {
                row(
                        value,
                        variant -> cannotRun(variant, which)
                                ? "cannot run"
                                : percent(working(variant).where(which).ratio(pass.wall)));
            }
        }
    }

    private boolean cannotRun(Variant variant, Predicate<Observation> which) {
        return journal.all().stream().filter(which).allMatch(run -> journal.cannotRun(variant, run.jdk()));
    }

    private void printProblems(Variant variant) {
        for (String jdk : distinct(Observation::jdk)) {
            List<String> failures = journal.all().stream()
                    .filter(run -> run.variant() == variant && run.jdk().equals(jdk))
                    .map(Observation::failure)
                    .filter(Objects::nonNull)
                    .toList();
            if (!failures.isEmpty()) {
                String what = journal.cannotRun(variant, jdk) ? "cannot run" : "failed in " + failures.size() + " runs";
                System.out.printf("%s %s on JDK %s: %s%n", variant.title(), what, jdk, failures.getFirst());
            }
        }
        long others = working(variant).pairs().stream()
                .filter(Pairs.Pair::didOtherWork)
                .count();
        if (others > 0) {
            System.out.printf("%s changed the checksum in %d runs, which are left out.%n", variant.title(), others);
        }
    }

    private Pairs pairs(Variant variant) {
        return Pairs.of(journal.all(), variant, Variant.NONE);
    }

    private Pairs working(Variant variant) {
        return pairs(variant).working();
    }

    private <T extends Comparable<T>> List<T> distinct(Function<Observation, T> key) {
        return journal.all().stream().map(key).distinct().sorted().toList();
    }

    private void header(String title) {
        Markdown.printHeader(cells(title, Variant::title));
    }

    private void row(String title, Function<Variant, String> cell) {
        Markdown.printRow(cells(title, cell));
    }

    private List<String> cells(String title, Function<Variant, String> cell) {
        return Stream.concat(Stream.of(title), variants.stream().map(cell)).toList();
    }

    private static String percent(Optional<Interval> ratio) {
        return ratio.map(interval -> interval.text(OverheadTable::change)).orElse(ABSENT);
    }

    private static String change(double logarithm) {
        return Markdown.signedPercent(Math.expm1(logarithm));
    }

    private static String millis(double seconds) {
        return String.format(Locale.ROOT, "%+.0f ms", 1e3 * seconds);
    }

    private static String megabytes(double bytes) {
        return String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }

    private static String name(Workload workload) {
        return workload.name().toLowerCase(Locale.ROOT);
    }
}
