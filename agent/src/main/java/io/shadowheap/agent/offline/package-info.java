/** Pages that work with no agent and no network. Start with {@link SinglePage}. */
@NullMarked
package io.shadowheap.agent.offline;

import org.jspecify.annotations.NullMarked;
