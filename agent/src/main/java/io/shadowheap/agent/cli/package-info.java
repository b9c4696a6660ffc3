/** The command line, one file for each command. Start with {@link Main}. */
@NullMarked
package io.shadowheap.agent.cli;

import org.jspecify.annotations.NullMarked;
