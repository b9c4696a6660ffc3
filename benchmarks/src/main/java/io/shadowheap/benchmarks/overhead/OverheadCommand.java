package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Collector;
import io.shadowheap.benchmarks.fork.Matrix;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.fork.Young;
import io.shadowheap.benchmarks.workloads.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes one {@link Visit} after another until the journal holds enough, and prints its table. */
@Command(name = "overhead", description = "Measures both captures and their peers against no agent.")
public final class OverheadCommand implements Callable<Integer> {
    private static final int DEFAULT_REPEATS = 5;
    private static final double WARM_UP_SHARE = 0.2;

    @Mixin
    private Matrix matrix = new Matrix(
            Stream.concat(EnumSet.range(Workload.H2, Workload.JSOUP).stream(), Stream.of(Workload.EMPTY))
                    .toList(),
            List.of(Collector.G1, Collector.SERIAL),
            List.of(Young.ROOMY));

    @Mixin
    private Agent agent = new Agent();

    @Option(
            names = "--variants",
            split = ",",
            paramLabel = "NAME",
            description = "Of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private List<Variant> variants =
            List.of(Variant.SITES, Variant.JVM, Variant.INSTRUMENTER, Variant.ASYNC, Variant.JFR);

    @Option(
            names = "--one-in",
            split = ",",
            paramLabel = "VARIANT=N",
            defaultValue = "instrumenter=3",
            description = "Runs a slow variant in only one of N visits to a workload. Default: ${DEFAULT-VALUE}.")
    private Map<Variant, Integer> oneIn = Map.of();

    @Option(
            names = "--repeats",
            description = "Stops after so many visits to each case. Default: 5, if nothing else stops it.")
    private @Nullable Integer repeats;

    @Option(names = "--passes", description = "The warm passes that each JVM is timed for. Default: ${DEFAULT-VALUE}.")
    private int warmPasses = 4;

    @Option(names = "--minutes", description = "Starts no visit after this long; 0 only prints the journal's table.")
    private double minutes = Double.POSITIVE_INFINITY;

    @Option(
            names = "--width",
            paramLabel = "POINTS",
            description = "Stops when the interval of warm wall time is this narrow for each variant not in --one-in.")
    private double widthPercent;

    @Option(names = "--journal", paramLabel = "FILE", description = "Keeps each run; continued if it exists.")
    private Path file = WorkloadJvm.ROOT.resolve(
            "benchmarks/target/overhead/" + Instant.now().getEpochSecond() + ".jsonl");

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (warmPasses < 1) {
            throw new IOException("--passes is " + warmPasses + ", and must be at least 1");
        }
        var journal = new Journal(file);
        if (minutes > 0) {
            System.err.println("benchmarks: to continue this run, add --journal " + file);
            measure(journal);
        }
        if (journal.all().isEmpty()) {
            throw new IOException(file + " holds no runs");
        }
        new OverheadTable(journal).print();
        boolean oursFailed = Stream.of(Variant.NONE, Variant.SITES, Variant.JVM)
                .anyMatch(variant -> journal.count(variant, run -> run.failure() != null) > 0
                        || Pairs.of(journal.all(), variant, Variant.NONE).pairs().stream()
                                .anyMatch(Pairs.Pair::didOtherWork));
        return oursFailed ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void measure(Journal journal) throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        List<Case> cases = matrix.cases();
        String setup = agent.fingerprint() + " scale=" + cases.getFirst().scale() + " passes=" + warmPasses;
        if (journal.all().stream().anyMatch(run -> !run.setup().equals(setup))) {
            throw new IOException(
                    file + " was made with another build of the agent, or other options, scale or passes");
        }
        var tools = new Tools(agent);
        var schedule = new Schedule(journal, cases, variants.stream().distinct().toList(), oneIn);
        warmUp(cases, tools);
        while (!isEnough(journal, schedule.repeats()) && (System.nanoTime() - startNanos) / 60e9 < minutes) {
            Case each = schedule.nextCase();
            int visit = journal.nextVisit();
            for (Observation run : new Visit(each, tools).observe(setup, visit, schedule.variants(each), warmPasses)) {
                journal.add(run);
                Double seconds = run.figures().get(Figure.WALL_SECONDS);
                System.err.printf(
                        "%d %s %s: %s%n",
                        visit,
                        each.name(),
                        run.variant().word(),
                        seconds == null ? run.failure() : Math.round(1000 * seconds) + " ms");
            }
        }
    }

    private boolean isEnough(Journal journal, long repeatsDone) {
        if (repeats == null && widthPercent == 0 && Double.isInfinite(minutes)) {
            return repeatsDone >= DEFAULT_REPEATS;
        }
        return (repeats != null && repeatsDone >= repeats)
                || (widthPercent > 0 && repeatsDone >= 2 && isNarrow(journal));
    }

    private boolean isNarrow(Journal journal) {
        return variants.stream()
                .filter(variant -> oneIn.getOrDefault(variant, 1) == 1)
                .flatMap(variant ->
                        Pairs.of(journal.all(), variant, Variant.NONE).working().ratio(Figure.WARM_SECONDS).stream())
                .allMatch(interval -> interval.widthPercent() <= widthPercent);
    }

    /** A short run of each workload fills the file cache and compiles the load generator. */
    private static void warmUp(List<Case> cases, Tools tools) throws IOException, InterruptedException {
        var warmed = new HashSet<Object>();
        for (Case each : cases) {
            if (warmed.addAll(List.of(each.workload(), each.jdk()))) {
                Case brief = new Case(
                        each.workload(), each.collector(), each.young(), each.jdk(), each.scale() * WARM_UP_SHARE);
                String failure = new Visit(brief, tools)
                        .observe("", 0, List.of(Variant.NONE), 0)
                        .getFirst()
                        .failure();
                if (failure != null) {
                    throw new IOException(failure);
                }
            }
        }
    }
}
