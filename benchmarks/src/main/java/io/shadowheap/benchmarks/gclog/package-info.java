/** The real figures, read from HotSpot's GC log alone. Start at {@link io.shadowheap.benchmarks.gclog.GcLog}. */
@NullMarked
package io.shadowheap.benchmarks.gclog;

import org.jspecify.annotations.NullMarked;
