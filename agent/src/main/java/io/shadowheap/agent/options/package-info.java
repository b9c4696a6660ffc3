/** Reads the text after {@code -javaagent:shadowheap.jar=}. Start with {@link AgentOptions}. */
@NullMarked
package io.shadowheap.agent.options;

import org.jspecify.annotations.NullMarked;
