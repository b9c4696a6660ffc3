/** Holds the port, and loads what answers on it when the first client comes. Start with {@link WebServer}. */
@NullMarked
package io.shadowheap.agent.listener;

import org.jspecify.annotations.NullMarked;
