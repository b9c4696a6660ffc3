/** Boils a trace down to what predictions need: how long objects live. Start with {@link Demography}. */
@NullMarked
package io.shadowheap.simulator.demography;

import org.jspecify.annotations.NullMarked;
