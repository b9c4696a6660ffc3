/** Sees sampled objects die, and writes the trace. Start with {@link Tracer}. */
@NullMarked
package io.shadowheap.agent.lifetimes;

import org.jspecify.annotations.NullMarked;
