package io.shadowheap.benchmarks.overhead;

/** What is measured in a run. */
enum Figure {
    /** From starting the process until its work is done; for the empty program, until it has exited. */
    WALL_SECONDS,
    /** Of all its threads, until the work is done. */
    CPU_SECONDS,

    P99_SECONDS,
    PAUSE_SECONDS,
    ALLOCATED_BYTES,
    // The same figures for the mean warm pass, when the JVM has done the work twice before.
    WARM_SECONDS,
    WARM_CPU_SECONDS,
    WARM_P99_SECONDS,
    WARM_PAUSE_SECONDS,
    WARM_ALLOCATED_BYTES,
    /** Heap in use after the work and a full collection. */
    RETAINED_BYTES
}
