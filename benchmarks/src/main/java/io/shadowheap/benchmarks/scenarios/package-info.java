/** Holds {@code simulate} against real JVMs, on random scenarios. Start with {@link ScenariosCommand}. */
@NullMarked
package io.shadowheap.benchmarks.scenarios;

import org.jspecify.annotations.NullMarked;
