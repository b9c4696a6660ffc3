package io.shadowheap.agent.jvm;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.trace.HeapChange;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's notification of one collection.
 *
 * @param kind never mixed: the JVM reports those as young
 * @param id counts the collections of this kind since the JVM started
 */
public record GcReport(
        CollectionKind kind,
        long id,
        String cause,
        long pauseMillis,
        @Nullable HeapChange heap) {}
