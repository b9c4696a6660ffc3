/** The immutable figures that metrics, the page and reports read. Start with {@link Snapshot}. */
@NullMarked
package io.shadowheap.simulator.snapshot;

import org.jspecify.annotations.NullMarked;
