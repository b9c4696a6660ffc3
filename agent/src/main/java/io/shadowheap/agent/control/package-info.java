/** What the command line and a running agent say to each other. Start with {@link Mailbox}. */
@NullMarked
package io.shadowheap.agent.control;

import org.jspecify.annotations.NullMarked;
