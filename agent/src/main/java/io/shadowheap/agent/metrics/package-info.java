/** Turns one snapshot into one Prometheus scrape. Start with {@link Exporter}. */
@NullMarked
package io.shadowheap.agent.metrics;

import org.jspecify.annotations.NullMarked;
