package io.shadowheap.benchmarks.overhead;

/** The two kinds of pass over a workload that are measured, each with its figures. */
enum Pass {
    /** What a service pays once it is under way. */
    WARM(
            "warm",
            Figure.WARM_SECONDS,
            Figure.WARM_CPU_SECONDS,
            Figure.WARM_P99_SECONDS,
            Figure.WARM_PAUSE_SECONDS,
            Figure.WARM_ALLOCATED_BYTES),
    /** What a program of a few seconds pays, start-up and all. */
    COLD(
            "cold",
            Figure.WALL_SECONDS,
            Figure.CPU_SECONDS,
            Figure.P99_SECONDS,
            Figure.PAUSE_SECONDS,
            Figure.ALLOCATED_BYTES);

    final String title;
    final Figure wall;
    final Figure cpu;
    final Figure p99;
    final Figure pause;
    final Figure allocated;

    Pass(String title, Figure wall, Figure cpu, Figure p99, Figure pause, Figure allocated) {
        this.title = title;
        this.wall = wall;
        this.cpu = cpu;
        this.p99 = p99;
        this.pause = pause;
        this.allocated = allocated;
    }
}
