/** A scenario's stories as text, JSON and a page. Start with {@link TextStory}. */
@NullMarked
package io.shadowheap.agent.simulate;

import org.jspecify.annotations.NullMarked;
