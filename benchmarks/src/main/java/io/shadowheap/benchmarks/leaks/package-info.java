/** Hits and false alarms of the leak detector. Start with {@link LeaksCommand}. */
@NullMarked
package io.shadowheap.benchmarks.leaks;

import org.jspecify.annotations.NullMarked;
