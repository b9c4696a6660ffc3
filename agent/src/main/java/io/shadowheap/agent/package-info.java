/** Starts and stops watching a JVM. Start with {@link Agent}. */
@NullMarked
package io.shadowheap.agent;

import org.jspecify.annotations.NullMarked;
