/** Whether real programs under load bear the agent's coming and going. Start with {@link HostsCommand}. */
@NullMarked
package io.shadowheap.benchmarks.hosts;

import org.jspecify.annotations.NullMarked;
