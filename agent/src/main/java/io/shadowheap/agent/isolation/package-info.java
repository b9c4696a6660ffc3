/** Stand-ins for the JVM-wide state that the agent's libraries would otherwise touch. See {@link PrivateLogger}. */
@NullMarked
package io.shadowheap.agent.isolation;

import org.jspecify.annotations.NullMarked;
