/** Plays a scenario as real allocations, in a JVM of its own that may be as old as 11. Start with {@link Player}. */
@NullMarked
package io.shadowheap.player;

import org.jspecify.annotations.NullMarked;
