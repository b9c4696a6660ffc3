/** Forces full collections, which alone show true lifetimes. Start with {@link Prober}. */
@NullMarked
package io.shadowheap.agent.probe;

import org.jspecify.annotations.NullMarked;
