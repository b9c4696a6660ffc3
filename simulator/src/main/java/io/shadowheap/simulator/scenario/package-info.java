/** The scenario language: reading a file, and unrolling its steps into single acts. Start with {@link Scenario}. */
@NullMarked
package io.shadowheap.simulator.scenario;

import org.jspecify.annotations.NullMarked;
