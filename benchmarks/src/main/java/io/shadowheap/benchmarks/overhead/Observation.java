package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.workloads.Workload;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run.
 *
 * @param setup the agent's build and options, the scale and the passes, which must not differ within a table
 * @param visit shared by the runs of one case that were made side by side
 * @param jvm the collector and the young generation's size
 * @param failure why there are no figures, or null
 */
record Observation(
        String setup,
        int visit,
        Workload workload,
        String jvm,
        String jdk,
        Variant variant,
        long checksum,
        Map<Figure, Double> figures,
        @Nullable String failure) {
    static String jvmOf(Case each) {
        return each.collector() + "/" + each.young();
    }

    boolean isOf(Case each) {
        return workload == each.workload()
                && jvm.equals(jvmOf(each))
                && jdk.equals(each.jdk().version());
    }
}
