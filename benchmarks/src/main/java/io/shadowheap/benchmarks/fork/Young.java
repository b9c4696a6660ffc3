package io.shadowheap.benchmarks.fork;

import io.shadowheap.benchmarks.workloads.Workload;

/** How the young generation is sized for a workload. */
public enum Young {
    ROOMY,
    SMALL;

    int mebibytes(Workload workload) {
        return this == ROOMY ? workload.roomyYoungMebibytes() : workload.smallYoungMebibytes();
    }
}
