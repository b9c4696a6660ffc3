/** Run time against no agent. Start at {@link io.shadowheap.benchmarks.overhead.OverheadCommand}. */
@NullMarked
package io.shadowheap.benchmarks.overhead;

import org.jspecify.annotations.NullMarked;
