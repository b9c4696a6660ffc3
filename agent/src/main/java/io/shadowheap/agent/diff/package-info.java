/** What changed between two runs of equal work, beyond chance. Start with {@link Diff}. */
@NullMarked
package io.shadowheap.agent.diff;

import org.jspecify.annotations.NullMarked;
