/** What is observed of a JVM, as a stream of events. Start with {@link TraceEvent}. */
@NullMarked
package io.shadowheap.simulator.trace;

import org.jspecify.annotations.NullMarked;
