/** What every part of the agent needs to stay out of the host's way. Start with {@link Notices}. */
@NullMarked
package io.shadowheap.agent.support;

import org.jspecify.annotations.NullMarked;
