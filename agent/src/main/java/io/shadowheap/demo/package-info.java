/** A small shop with its own load, and with the memory habits of real services. Start with {@link Shop}. */
@NullMarked
package io.shadowheap.demo;

import org.jspecify.annotations.NullMarked;
