/** Finds the sites whose live bytes keep growing. Start with {@link LeakDetector}. */
@NullMarked
package io.shadowheap.simulator.leaks;

import org.jspecify.annotations.NullMarked;
