/** Fixed, seeded work on real libraries, run in the measured JVM. Start at {@link io.shadowheap.benchmarks.workloads.WorkloadMain}. */
@NullMarked
package io.shadowheap.benchmarks.workloads;

import org.jspecify.annotations.NullMarked;
