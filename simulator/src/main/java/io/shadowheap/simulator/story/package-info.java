/** What happened in a run of a scenario, as immutable records. Start with {@link Story}. */
@NullMarked
package io.shadowheap.simulator.story;

import org.jspecify.annotations.NullMarked;
