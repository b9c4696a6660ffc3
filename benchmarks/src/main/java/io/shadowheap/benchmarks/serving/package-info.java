/** What a scrape and an open page cost the host. Start with {@link ServingCommand}. */
@NullMarked
package io.shadowheap.benchmarks.serving;

import org.jspecify.annotations.NullMarked;
