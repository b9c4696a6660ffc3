/** The real JVM's settings and figures, from JMX and its performance counters. Start with {@link RealJvm}. */
@NullMarked
package io.shadowheap.agent.jvm;

import org.jspecify.annotations.NullMarked;
