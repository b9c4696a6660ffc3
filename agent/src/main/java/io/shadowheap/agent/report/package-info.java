/** A snapshot as text or JSON, for people and scripts. Start with {@link TextReport}. */
@NullMarked
package io.shadowheap.agent.report;

import org.jspecify.annotations.NullMarked;
