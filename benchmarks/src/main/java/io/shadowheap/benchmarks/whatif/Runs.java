package io.shadowheap.benchmarks.whatif;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.gclog.GcLog;
import io.shadowheap.benchmarks.gclog.GcTotals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs workloads, with no agent or under a recording one. Each run keeps its file, which can be used again. */
final class Runs {
    private static final String GC_LOG = "gc.log";
    private static final String RECORDING = "run.rec";

    /** The agent makes this many probes, and the manual says to spread them over the run. */
    private static final int PROBES = 12;

    @Mixin
    private Agent agent = new Agent();

    @Option(names = "--reuse", description = "Uses the recordings and GC logs that an earlier run left.")
    private boolean reuse;

    /** The same work with no probe, and with them. */
    record Recordings(Path plain, Path probed) {}

    Agent agent() {
        return agent;
    }

    GcTotals rerun(Case recorded, Setting setting, List<String> appended) throws IOException, InterruptedException {
        var each =
                new Case(recorded.workload(), setting.collector(), recorded.young(), recorded.jdk(), recorded.scale());
        String group = "whatif/" + (setting.name() + appended).replaceAll("\\W+", "_");
        Path log = WorkloadJvm.directory(each, group).resolve(GC_LOG);
        if (!reuse || !Files.exists(log)) {
            try (var jvm = new WorkloadJvm(each, join(setting.flags(), appended, GcLog.flags(GC_LOG)), group)) {
                jvm.awaitResult();
                jvm.collectAndExit();
            }
        }
        return GcLog.read(log);
    }

    /** Runs with a log too brief to lengthen the pauses, and sums them. */
    double gcSeconds(Case recorded, List<String> appended) throws IOException, InterruptedException {
        List<String> flags = join(Setting.recorded(recorded).flags(), appended, GcLog.briefFlags(GC_LOG));
        try (var jvm = new WorkloadJvm(recorded, flags, "whatif/timed")) {
            jvm.awaitResult();
            jvm.exit();
            return GcLog.pauseSeconds(jvm.directory().resolve(GC_LOG));
        }
    }

    Recordings record(Case recorded) throws IOException, InterruptedException {
        var files = new Recordings(recording(recorded, "plain"), recording(recorded, "probed"));
        if (!reuse || !Files.exists(files.probed())) {
            Duration work = record(recorded, "plain", "");
            record(recorded, "probed", ",probe=" + work.toMillis() / PROBES + "ms");
        }
        return files;
    }

    private Duration record(Case recorded, String kind, String options) throws IOException, InterruptedException {
        Files.deleteIfExists(recording(recorded, kind));
        String flag = agent.flag(Agent.Capture.JVM) + ",record=" + RECORDING + options;
        try (var jvm = new WorkloadJvm(
                recorded, join(Setting.recorded(recorded).flags(), List.of(), List.of(flag)), "whatif/" + kind)) {
            Duration work = jvm.awaitResult().timedSection();
            jvm.exit();
            return work;
        }
    }

    private static Path recording(Case recorded, String kind) {
        return WorkloadJvm.directory(recorded, "whatif/" + kind).resolve(RECORDING);
    }

    private static List<String> join(List<String> heap, List<String> appended, List<String> rest) {
        return Stream.of(heap, appended, rest).flatMap(List::stream).toList();
    }
}
