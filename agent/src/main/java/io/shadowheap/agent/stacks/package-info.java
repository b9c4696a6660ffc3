/** Turns captured call stacks into the small ids of a trace. Start with {@link OriginTable}. */
@NullMarked
package io.shadowheap.agent.stacks;

import org.jspecify.annotations.NullMarked;
