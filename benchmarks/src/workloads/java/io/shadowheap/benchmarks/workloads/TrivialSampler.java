package io.shadowheap.benchmarks.workloads;

import com.google.monitoring.runtime.instrumentation.AllocationRecorder;

/** An agent that gives java-allocation-instrumenter the least that a user would: a sampler that adds up sizes. */
public final class TrivialSampler {
    private static final int TEST_BYTES = 100_000;

    private static long seenBytes;

    private TrivialSampler() {}

    public static void premain(String options) {
        AllocationRecorder.addSampler((count, type, object, sizeBytes) -> seenBytes += sizeBytes);
        // On a JDK that it cannot read it carries on without hooks, and would look cheap.
        if (new StringBuilder(TEST_BYTES).capacity() > seenBytes) {
            System.err.println(WorkloadMain.REFUSAL + "it does not see the allocations of this JDK's classes");
            Runtime.getRuntime().halt(1);
        }
    }
}
