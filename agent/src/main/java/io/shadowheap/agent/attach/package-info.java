/** Finds the JVMs of this Linux machine, and reaches the agent in one. Start with {@link AgentChannel}. */
@NullMarked
package io.shadowheap.agent.attach;

import org.jspecify.annotations.NullMarked;
