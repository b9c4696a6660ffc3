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

/** Runs a case under one variant, a step at a time, and takes every figure from that one JVM. */
final class Run implements AutoCloseable {
    private static final String GC_LOG = "gc.log";
    /** Or a full collection may leave dead objects in place, which would count as retained. */
    private static final String NO_DEAD_WOOD = "-XX:MarkSweepDeadRatio=0";
    /** Several of the kernel's ticks, by which CPU time moves. */
    private static final long REST_MILLIS = 40;

    private static final int MOST_WAITS_FOR_REST = 100;

    final Map<Figure, Double> figures = new EnumMap<>(Figure.class);

    private final Case each;
    private final Variant variant;
    private final WorkloadJvm jvm;
    private final Scraper scraper;
    private long checksum;
    private int warmPasses;

    Run(Case each, Variant variant, Tools tools) throws IOException {
        this.each = each;
        this.variant = variant;
        var flags = new ArrayList<>(GcLog.briefFlags(GC_LOG));
        flags.add(NO_DEAD_WOOD);
        flags.addAll(tools.flags(variant));
        jvm = new WorkloadJvm(each, flags, "overhead/" + variant.word());
        scraper = new Scraper(jvm);
    }

    long checksum() {
        return checksum;
    }

    /** The first pass, which began with the process. The empty program is timed until it has exited. */
    void coldPass() throws IOException, InterruptedException {
        if (each.workload() == Workload.EMPTY) {
            jvm.awaitResult();
            jvm.exit();
            figures.put(Figure.WALL_SECONDS, seconds(jvm.age()));
            return;
        }
        if (variant.isOurs()) {
            scraper.start();
        }
        WorkloadJvm.Result result = jvm.awaitResult();
        figures.put(Figure.WALL_SECONDS, seconds(jvm.age()));
        figures.put(Figure.CPU_SECONDS, seconds(jvm.cpuTime()));
        result.p99().ifPresent(latency -> figures.put(Figure.P99_SECONDS, seconds(latency)));
        checksum = result.checksum();
        figures.put(Figure.PAUSE_SECONDS, pauseSeconds());
        figures.put(Figure.ALLOCATED_BYTES, (double) jvm.ask(WorkloadMain.ALLOCATED));
        rest();
    }

    /** Does the work once more, without taking figures. */
    WorkloadJvm.Result pass() throws IOException, InterruptedException {
        scraper.resume();
        WorkloadJvm.Result result = jvm.repeat();
        rest();
        return result;
    }

    void warmPass() throws IOException, InterruptedException {
        long allocatedBytes = jvm.ask(WorkloadMain.ALLOCATED);
        double pauseSeconds = pauseSeconds();
        Duration cpu = jvm.cpuTime();
        WorkloadJvm.Result result = pass();
        warmPasses++;
        addToMean(Figure.WARM_CPU_SECONDS, seconds(jvm.cpuTime().minus(cpu)));
        addToMean(Figure.WARM_SECONDS, seconds(result.timedSection()));
        result.p99().ifPresent(latency -> addToMean(Figure.WARM_P99_SECONDS, seconds(latency)));
        addToMean(Figure.WARM_PAUSE_SECONDS, pauseSeconds() - pauseSeconds);
        addToMean(Figure.WARM_ALLOCATED_BYTES, (double) (jvm.ask(WorkloadMain.ALLOCATED) - allocatedBytes));
        checksum = 31 * checksum + result.checksum();
    }

    /** Ends the JVM, and fails unless its tool shows that it ran: one that never started would look free. */
    void finish() throws IOException, InterruptedException {
        if (each.workload() != Workload.EMPTY) {
            if (variant.isOurs() && !scraper.finish().contains("capture=\"" + variant.word() + "\"")) {
                throw new IOException(each.name() + " did not run capture=" + variant.word());
            }
            figures.put(Figure.RETAINED_BYTES, (double) jvm.ask(WorkloadMain.RETAINED));
            jvm.exit();
        }
        if (variant.isOurs()) {
            jvm.agentUrl();
        } else if ((variant == Variant.ASYNC || variant == Variant.JFR)
                && !Files.deleteIfExists(jvm.directory().resolve(Tools.PROFILE))) {
            throw new IOException(each.name() + " left no profile; see " + jvm.directory());
        }
    }

    @Override
    public void close() {
        scraper.close();
        jvm.close();
    }

    /** Waits for what the pass left running, such as the JIT, which would otherwise slow the next JVM. */
    private void rest() throws IOException, InterruptedException {
        scraper.pause();
        Duration before = Duration.ZERO;
        for (int wait = 0; wait < MOST_WAITS_FOR_REST && !jvm.cpuTime().equals(before); wait++) {
            before = jvm.cpuTime();
            Thread.sleep(REST_MILLIS);
        }
    }

    private void addToMean(Figure figure, double value) {
        figures.merge(figure, value, (mean, next) -> mean + (next - mean) / warmPasses);
    }

    private double pauseSeconds() throws IOException {
        return GcLog.pauseSeconds(jvm.directory().resolve(GC_LOG));
    }

    private static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
