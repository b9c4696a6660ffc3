/** Who allocated what, and what became of it. Start with {@link Origins}. */
@NullMarked
package io.shadowheap.simulator.sites;

import org.jspecify.annotations.NullMarked;
