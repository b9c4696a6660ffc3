/** Chooses the objects to follow, on the threads that allocate them. Start with {@link Sampler}. */
@NullMarked
package io.shadowheap.agent.sampling;

import org.jspecify.annotations.NullMarked;
