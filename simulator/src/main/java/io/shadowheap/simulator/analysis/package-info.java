/** Turns a trace into snapshots, live or later. Start with {@link Analysis}. */
@NullMarked
package io.shadowheap.simulator.analysis;

import org.jspecify.annotations.NullMarked;
