package io.shadowheap.benchmarks.overhead;

/** What is measured in a run. */
enum Figure {
    /** From starting the process until its work is done; for the empty program, until it has exited. */
    WALL_SECONDS,
    /** Of all its threads, until the work is done. */
    CPU_SECONDS,
    /** The workload's own clock, which leaves out the start-up of the JVM and the agent. */
    TIMED_SECONDS,
    P99_SECONDS,
    PAUSE_SECONDS,
    ALLOCATED_BYTES,
    /** Heap in use after the work and a full collection. */
    RETAINED_BYTES
}
