/** The benchmarks' command line. Start at {@link io.shadowheap.benchmarks.Benchmarks}. */
@NullMarked
package io.shadowheap.benchmarks;

import org.jspecify.annotations.NullMarked;
