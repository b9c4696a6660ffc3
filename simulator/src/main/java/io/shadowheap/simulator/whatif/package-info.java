/** Runs a recorded program through heaps that the JVM does not have. Start with {@link Predictor}. */
@NullMarked
package io.shadowheap.simulator.whatif;

import org.jspecify.annotations.NullMarked;
