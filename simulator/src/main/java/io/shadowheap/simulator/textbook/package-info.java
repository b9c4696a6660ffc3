/** Heaps of single objects, in which a scenario decides what dies. Start with {@link Simulation}. */
@NullMarked
package io.shadowheap.simulator.textbook;

import org.jspecify.annotations.NullMarked;
