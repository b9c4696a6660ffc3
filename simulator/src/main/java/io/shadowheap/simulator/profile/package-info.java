/** Who allocated, kept and promoted what, in full and with its sampling error. Start with {@link Profile}. */
@NullMarked
package io.shadowheap.simulator.profile;

import org.jspecify.annotations.NullMarked;
