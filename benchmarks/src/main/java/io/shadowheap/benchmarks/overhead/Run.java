package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.gclog.GcLog;
import io.shadowheap.benchmarks.workloads.Workload;
import io.shadowheap.benchmarks.workloads.WorkloadMain;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Runs a case under one variant, and takes every figure from that one JVM. */
final class Run {
    private static final String GC_LOG = "gc.log";
    /** Between the first pass and the warm one. On two cores the JIT is busy for this long. */
    private static final int WARMING_PASSES = 1;

    /** Or a full collection may leave dead objects in place, which would count as retained. */
    private static final String NO_DEAD_WOOD = "-XX:MarkSweepDeadRatio=0";

    private final Case each;
    private final Variant variant;
    private final Map<Figure, Double> figures = new EnumMap<>(Figure.class);
    private long checksum;

    private Run(Case each, Variant variant) {
        this.each = each;
        this.variant = variant;
    }

    static Observation observe(String setup, int visit, Case each, Variant variant, Tools tools)
            throws InterruptedException {
        var run = new Run(each, variant);
        String failure = null;
        try {
            run.measure(tools);
        } catch (IOException e) {
            failure = Objects.requireNonNullElse(e.getMessage(), e.toString());
            run.figures.clear();
        }
        return new Observation(
                setup,
                visit,
                each.workload(),
                Observation.jvmOf(each),
                each.jdk().version(),
                variant,
                run.checksum,
                run.figures,
                failure);
    }

    private void measure(Tools tools) throws IOException, InterruptedException {
        var flags = new ArrayList<>(GcLog.briefFlags(GC_LOG));
        flags.add(NO_DEAD_WOOD);
        flags.addAll(tools.flags(variant));
        try (var jvm = new WorkloadJvm(each, flags, "overhead/" + variant.word())) {
            if (each.workload() == Workload.EMPTY) {
                jvm.awaitResult();
                jvm.exit();
                put(Figure.WALL_SECONDS, jvm.age());
            } else {
                measureWork(jvm);
                jvm.exit();
            }
            // A tool that never started would look free.
            if (variant.isOurs()) {
                jvm.agentUrl();
            } else if (variant == Variant.ASYNC || variant == Variant.JFR) {
                if (!Files.deleteIfExists(jvm.directory().resolve(Tools.PROFILE))) {
                    throw new IOException(each.name() + " left no profile; see " + jvm.directory());
                }
            }
        }
    }

    private void measureWork(WorkloadJvm jvm) throws IOException, InterruptedException {
        try (var scraper = new Scraper(jvm)) {
            if (variant.isOurs()) {
                scraper.start();
            }
            WorkloadJvm.Result result = jvm.awaitResult();
            put(Figure.WALL_SECONDS, jvm.age());
            put(Figure.CPU_SECONDS, jvm.cpuTime());

            result.p99().ifPresent(latency -> put(Figure.P99_SECONDS, latency));
            checksum = result.checksum();
            figures.put(Figure.PAUSE_SECONDS, pauseSeconds(jvm));
            figures.put(Figure.ALLOCATED_BYTES, (double) jvm.ask(WorkloadMain.ALLOCATED));
            for (int pass = 0; pass < WARMING_PASSES; pass++) {
                jvm.repeat();
            }
            measureWarmPass(jvm);
            if (variant.isOurs() && !scraper.finish().contains("capture=\"" + variant.word() + "\"")) {
                throw new IOException(each.name() + " did not run capture=" + variant.word());
            }
            figures.put(Figure.RETAINED_BYTES, (double) jvm.ask(WorkloadMain.RETAINED));
        }
    }

    private void measureWarmPass(WorkloadJvm jvm) throws IOException, InterruptedException {
        long allocatedBytes = jvm.ask(WorkloadMain.ALLOCATED);
        double pauseSeconds = pauseSeconds(jvm);
        Duration cpu = jvm.cpuTime();
        WorkloadJvm.Result result = jvm.repeat();
        put(Figure.WARM_CPU_SECONDS, jvm.cpuTime().minus(cpu));
        put(Figure.WARM_SECONDS, result.timedSection());
        result.p99().ifPresent(latency -> put(Figure.WARM_P99_SECONDS, latency));
        figures.put(Figure.WARM_PAUSE_SECONDS, pauseSeconds(jvm) - pauseSeconds);
        figures.put(Figure.WARM_ALLOCATED_BYTES, (double) (jvm.ask(WorkloadMain.ALLOCATED) - allocatedBytes));
        checksum = 31 * checksum + result.checksum();
    }

    private static double pauseSeconds(WorkloadJvm jvm) throws IOException {
        return GcLog.pauseSeconds(jvm.directory().resolve(GC_LOG));
    }

    private void put(Figure figure, Duration time) {
        figures.put(figure, time.toNanos() / 1e9);
    }
}
