package io.shadowheap.benchmarks.accuracy;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Matrix;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.gclog.GcLog;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs each case once under the agent, and holds the shadow's totals against the GC log's. */
@Command(name = "accuracy", description = "Compares the shadow heap with the GC log; exits with 1 on a miss.")
public final class AccuracyCommand implements Callable<Integer> {
    private static final String GC_LOG = "gc.log";

    /** The agent promises that a scrape is at most a second old. */
    private static final Duration FRESHNESS = Duration.ofMillis(1_100);

    private static final int SCRAPE_ATTEMPTS = 10;

    @Mixin
    private Matrix matrix = new Matrix();

    @Mixin
    private Agent agent = new Agent();

    @Option(names = "--capture", description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Agent.Capture capture = Agent.Capture.SITES;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Case> cases = matrix.cases();
        Markdown.printHeader(Comparison.COLUMNS);
        int passes = 0;
        for (Case each : cases) {
            try {
                Comparison comparison = compare(each);
                Markdown.printRow(comparison.cells(each.name()));
                passes += comparison.misses().isEmpty() ? 1 : 0;
            } catch (IOException e) {
                Markdown.printRow(List.of(each.name(), "**failed**"));
                System.err.println("benchmarks: " + e.getMessage());
            }
        }
        System.out.printf(
                "%n%d of %d cases pass with capture=%s. MiB are the GC log's; an error is the shadow's, as a share of"
                        + " that figure (and of bytes allocated).%n",
                passes, cases.size(), capture.option());
        return passes == cases.size() ? 0 : 1;
    }

    private Comparison compare(Case each) throws IOException, InterruptedException {
        var flags = new ArrayList<>(GcLog.flags(GC_LOG));
        flags.add(agent.flag(capture));
        try (var jvm = new WorkloadJvm(each, flags, "accuracy/" + capture.option())) {
            jvm.awaitResult();
            Path log = jvm.directory().resolve(GC_LOG);
            String scrape = scrapeAtRest(jvm, log);
            Files.writeString(jvm.directory().resolve("metrics.txt"), scrape);
            jvm.collectAndExit();
            return Comparison.of(GcLog.read(log), scrape);
        }
    }

    /** A scrape that has seen every collection in the log, including any that scraping itself set off. */
    private static String scrapeAtRest(WorkloadJvm jvm, Path log) throws IOException, InterruptedException {
        // The first scrape loads classes, and cannot report what it allocates in doing so.
        jvm.scrape();
        for (int attempt = 0; attempt < SCRAPE_ATTEMPTS; attempt++) {
            long pauses = GcLog.countPauses(log);
            Thread.sleep(FRESHNESS.toMillis());
            String scrape = jvm.scrape();
            if (GcLog.countPauses(log) == pauses) {
                return scrape;
            }
        }
        throw new IOException("the idle JVM keeps collecting; see " + log);
    }
}
