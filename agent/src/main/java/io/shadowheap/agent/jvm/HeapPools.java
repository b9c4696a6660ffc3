package io.shadowheap.agent.jvm;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.rules.Spaces;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Eden, survivor and old among the JVM's memory pools. */
record HeapPools(MemoryPoolMXBean eden, MemoryPoolMXBean survivor, MemoryPoolMXBean old) {

    /** Null under a collector that lacks any of the three. */
    static @Nullable HeapPools find() {
        MemoryPoolMXBean eden = null;
        MemoryPoolMXBean survivor = null;
        MemoryPoolMXBean old = null;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            String name = pool.getName();
            eden = name.endsWith("Eden Space") ? pool : eden;
            survivor = name.endsWith("Survivor Space") ? pool : survivor;
            old = name.endsWith("Old Gen") || name.endsWith("Tenured Gen") ? pool : old;
        }
        return eden == null || survivor == null || old == null ? null : new HeapPools(eden, survivor, old);
    }

    Map<String, MemoryUsage> now() {
        return Map.of(
                eden.getName(),
                eden.getUsage(),
                survivor.getName(),
                survivor.getUsage(),
                old.getName(),
                old.getUsage());
    }

    Spaces used(Map<String, MemoryUsage> usage) {
        return spaces(usage, MemoryUsage::getUsed);
    }

    Spaces capacity(Map<String, MemoryUsage> usage) {
        return spaces(usage, MemoryUsage::getCommitted);
    }

    private Spaces spaces(Map<String, MemoryUsage> usage, ToLongFunction<MemoryUsage> figure) {
        return new Spaces(
                figure.applyAsLong(requireNonNull(usage.get(eden.getName()))),
                figure.applyAsLong(requireNonNull(usage.get(survivor.getName()))),
                figure.applyAsLong(requireNonNull(usage.get(old.getName()))));
    }
}
