/** The shadow heap against the GC log. Start at {@link io.shadowheap.benchmarks.accuracy.AccuracyCommand}. */
@NullMarked
package io.shadowheap.benchmarks.accuracy;

import org.jspecify.annotations.NullMarked;
