/** The shadow heap that collects when the JVM does. Start with {@link Mirror}. */
@NullMarked
package io.shadowheap.simulator.mirror;

import org.jspecify.annotations.NullMarked;
