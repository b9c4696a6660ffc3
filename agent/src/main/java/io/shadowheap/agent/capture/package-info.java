/** Sees the host's allocations and hands a Poisson sample of them on. Start with {@link Capture}. */
@NullMarked
package io.shadowheap.agent.capture;

import org.jspecify.annotations.NullMarked;
