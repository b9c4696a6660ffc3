package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Matrix;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a case's variants back to back in shuffled order, so that a machine's changing speed touches them alike. */
@Command(name = "overhead", description = "Times each variant against no agent.")
public final class OverheadCommand implements Callable<Integer> {
    @Mixin
    private Matrix matrix = new Matrix();

    @Mixin
    private Agent agent = new Agent();

    @Option(
            names = "--variants",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Of ${COMPLETION-CANDIDATES}; NONE against itself shows the noise. Default: ${DEFAULT-VALUE}.")
    private List<Variant> variants = List.of(Variant.SITES, Variant.JVM);

    @Option(names = "--repeats", description = "Runs of each case and variant; at least 2. Default: ${DEFAULT-VALUE}.")
    private int repeats = 5;

    private final Random order = new Random(0);

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (repeats < 2) {
            System.err.println("benchmarks: --repeats " + repeats + " gives no confidence interval; use at least 2");
            return ExitCode.USAGE;
        }
        List<Case> cases = new ArrayList<>(matrix.cases());
        warmUp(cases);
        var pairs = new ArrayList<OverheadTable.Pair>();
        for (int repeat = 1; repeat <= repeats; repeat++) {
            Collections.shuffle(cases, order);
            for (Case each : cases) {
                pairs.addAll(timeVariants(each, repeat));
            }
        }
        OverheadTable.print(pairs);
        return ExitCode.OK;
    }

    /** An untimed run of each workload fills the file cache and compiles the load generator. */
    private void warmUp(List<Case> cases) throws IOException, InterruptedException {
        var warmed = new HashSet<String>();
        for (Case each : cases) {
            if (warmed.add(each.workloadName())) {
                Timing.of(each, Variant.NONE, agent);
            }
        }
    }

    private List<OverheadTable.Pair> timeVariants(Case each, int repeat) throws IOException, InterruptedException {
        var sequence = new ArrayList<>(variants);
        Collections.shuffle(sequence, order);
        int baselineIndex = order.nextInt(sequence.size() + 1);
        sequence.add(baselineIndex, Variant.NONE);
        var timings = new ArrayList<Timing>();
        for (Variant variant : sequence) {
            Timing timing = Timing.of(each, variant, agent);
            System.err.printf(
                    "%d/%d %s %s: %d ms%n",
                    repeat, repeats, each.name(), variant.word(), timing.wall().toMillis());
            timings.add(timing);
        }
        Timing baseline = timings.get(baselineIndex);
        if (timings.stream().anyMatch(timing -> timing.checksum() != baseline.checksum())) {
            throw new IOException(each.name() + " printed different checksums, so its runs did different work");
        }
        return IntStream.range(0, sequence.size())
                .filter(i -> i != baselineIndex)
                .mapToObj(i ->
                        new OverheadTable.Pair(repeat, each.workloadName(), sequence.get(i), timings.get(i), baseline))
                .toList();
    }
}
