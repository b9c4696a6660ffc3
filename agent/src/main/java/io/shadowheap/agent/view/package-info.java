/** What readers may ask of a running agent. Start with {@link HeapView}. */
@NullMarked
package io.shadowheap.agent.view;

import org.jspecify.annotations.NullMarked;
