/** Short programs that leak or do not, for the leak benchmark. Start with {@link Program}. */
@NullMarked
package io.shadowheap.benchmarks.workloads.habits;

import org.jspecify.annotations.NullMarked;
