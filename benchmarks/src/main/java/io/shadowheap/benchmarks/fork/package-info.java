/** Chooses cases and runs each in its own JVM. Start at {@link io.shadowheap.benchmarks.fork.WorkloadJvm}. */
@NullMarked
package io.shadowheap.benchmarks.fork;

import org.jspecify.annotations.NullMarked;
