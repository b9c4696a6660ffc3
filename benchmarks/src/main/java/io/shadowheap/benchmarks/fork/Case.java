package io.shadowheap.benchmarks.fork;

import io.shadowheap.benchmarks.workloads.Workload;
import java.util.List;
import java.util.Locale;

/** A workload and the JVM that it runs in. */
public record Case(Workload workload, Collector collector, Young young, Jdk jdk, double scale) {
    /** Several times any workload's live data, yet small enough that heavy promotion brings mixed and full GCs. */
    private static final int OLD_MEBIBYTES = 256;

    public List<String> heapFlags() {
        return heapFlags(collector, young.mebibytes(workload));
    }

    public static List<String> heapFlags(Collector collector, int youngMebibytes) {
        String heap = (youngMebibytes + OLD_MEBIBYTES) + "m";
        return List.of(collector.flag(), "-Xms" + heap, "-Xmx" + heap, "-Xmn" + youngMebibytes + "m");
    }

    public String workloadName() {
        return workload.name().toLowerCase(Locale.ROOT);
    }

    /** Such as {@code h2-G1-24m-jdk17}; the size is the young generation's. */
    public String name() {
        return workloadName() + "-" + collector.title() + "-" + young.mebibytes(workload) + "m-jdk" + jdk.version();
    }
}
