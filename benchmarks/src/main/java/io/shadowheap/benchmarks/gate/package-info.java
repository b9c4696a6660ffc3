/** How often {@code diff --fail-above} is right. */
@NullMarked
package io.shadowheap.benchmarks.gate;

import org.jspecify.annotations.NullMarked;
