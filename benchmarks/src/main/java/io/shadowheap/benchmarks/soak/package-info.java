/** Whether the agent's memory and drift stay flat over a long run. Start with {@link SoakCommand}. */
@NullMarked
package io.shadowheap.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
