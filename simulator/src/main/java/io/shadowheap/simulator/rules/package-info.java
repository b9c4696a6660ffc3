/** HotSpot's collector rules, each written once for the mirror, what-if heaps and scenarios. Start with {@link HeapFlags}. */
@NullMarked
package io.shadowheap.simulator.rules;

import org.jspecify.annotations.NullMarked;
