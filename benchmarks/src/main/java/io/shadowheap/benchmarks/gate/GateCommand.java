package io.shadowheap.benchmarks.gate;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Collector;
import io.shadowheap.benchmarks.fork.Matrix;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.fork.Young;
import io.shadowheap.benchmarks.table.Markdown;
import io.shadowheap.benchmarks.workloads.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Records each case several times and once with 30% more work, and gates each recording against the one before. */
@Command(name = "gate", description = "Counts diff's false alarms and misses; exits with 1 on either.")
public final class GateCommand implements Callable<Integer> {
    private static final double REGRESSION = 1.3;

    @Mixin
    private Matrix matrix = new Matrix(
            List.of(Workload.H2, Workload.JACKSON, Workload.RHINO, Workload.TOMCAT),
            List.of(Collector.G1),
            List.of(Young.SMALL));

    @Mixin
    private Agent agent = new Agent();

    @Option(names = "--capture", description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Agent.Capture capture = Agent.Capture.JVM;

    @Option(names = "--pairs", description = "Comparisons of equal runs for each case. Default: ${DEFAULT-VALUE}.")
    private int pairs = 5;

    @Option(names = "--fail-above", description = "The gate's limit. Default: ${DEFAULT-VALUE}.")
    private String percent = "10";

    @Override
    public Integer call() throws IOException, InterruptedException {
        Markdown.printHeader(List.of("case", "equal runs that pass", "30% more work", "figures that fail"));
        boolean right = true;
        for (Case each : matrix.cases()) {
            Path last = record(each, "0");
            int passes = 0;
            for (int pair = 1; pair <= pairs; pair++) {
                Path next = record(each, String.valueOf(pair));
                passes += regressions(last, next) == 0 ? 1 : 0;
                last = next;
            }
            var more = new Case(each.workload(), each.collector(), each.young(), each.jdk(), each.scale() * REGRESSION);
            int regressions = regressions(last, record(more, "more"));
            Markdown.printRow(List.of(
                    each.name(),
                    passes + " of " + pairs,
                    regressions > 0 ? "fails" : "**passes**",
                    String.valueOf(regressions)));
            right &= passes == pairs && regressions > 0;
        }
        return right ? 0 : 1;
    }

    private Path record(Case each, String name) throws IOException, InterruptedException {
        String group = "gate/" + capture.option();
        Path file = WorkloadJvm.directory(each, group).resolve(name + ".rec");
        Files.deleteIfExists(file);
        try (var jvm = new WorkloadJvm(each, List.of(agent.flag(capture) + ",record=" + name + ".rec"), group)) {
            jvm.awaitResult();
            jvm.exit();
        }
        return file;
    }

    private int regressions(Path before, Path after) throws IOException, InterruptedException {
        JsonNode diff = agent.json(
                List.of("diff", before.toString(), after.toString(), "--fail-above", percent, "--format", "json"),
                Set.of(0, 1));
        return diff.required("regressions").size();
    }
}
