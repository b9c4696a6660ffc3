package io.shadowheap.benchmarks.fork;

import io.shadowheap.benchmarks.workloads.Workload;
import java.util.List;
import java.util.Locale;

/** A workload and the JVM that it runs in. */
public record Case(Workload workload, Collector collector, Young young, Jdk jdk, double scale) {
    private static final int HEAP_MEBIBYTES = 768;

    public List<String> heapFlags() {
        return List.of(
                collector.flag(),
                "-Xms" + HEAP_MEBIBYTES + "m",
                "-Xmx" + HEAP_MEBIBYTES + "m",
                "-Xmn" + young.mebibytes(workload) + "m");
    }

    public String workloadName() {
        return workload.name().toLowerCase(Locale.ROOT);
    }

    /** Such as {@code h2-G1-24m-jdk17}; the size is the young generation's. */
    public String name() {
        return workloadName() + "-" + collector.title() + "-" + young.mebibytes(workload) + "m-jdk" + jdk.version();
    }
}
