/** Markdown tables for results. Start at {@link io.shadowheap.benchmarks.table.Markdown}. */
@NullMarked
package io.shadowheap.benchmarks.table;

import org.jspecify.annotations.NullMarked;
