package io.shadowheap.agent.verify;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import org.jspecify.annotations.Nullable;

/**
 * A collection in a real JVM's log.
 *
 * @param after null where the log gives no figures
 */
record Pause(
        CollectionKind kind, long oldBeforeBytes, @Nullable Spaces after) {}
