/** Serves the metrics, the page and its data over read-only HTTP. Start with {@link HttpService}, then {@link Routes}. */
@NullMarked
package io.shadowheap.agent.web;

import org.jspecify.annotations.NullMarked;
