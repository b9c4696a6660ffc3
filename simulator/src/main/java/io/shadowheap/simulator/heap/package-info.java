/** A generational heap kept as bytes per cohort, whoever decides when it collects. Start with {@link YoungGeneration}. */
@NullMarked
package io.shadowheap.simulator.heap;

import org.jspecify.annotations.NullMarked;
