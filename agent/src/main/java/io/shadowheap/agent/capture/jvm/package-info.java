/** Takes samples from the JVM's own allocation sampler, and changes no bytecode. Start with {@link JvmCapture}. */
@NullMarked
package io.shadowheap.agent.capture.jvm;

import org.jspecify.annotations.NullMarked;
