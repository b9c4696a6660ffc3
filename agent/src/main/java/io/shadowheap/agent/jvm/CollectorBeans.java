package io.shadowheap.agent.jvm;

import io.shadowheap.simulator.rules.CollectionKind;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JVM's collector beans, by what they count. */
final class CollectorBeans {
    private static final Map<String, CollectionKind> KINDS = Map.of(
            "Copy", CollectionKind.YOUNG,
            "PS Scavenge", CollectionKind.YOUNG,
            "G1 Young Generation", CollectionKind.YOUNG,
            "ZGC Minor Cycles", CollectionKind.YOUNG,
            "MarkSweepCompact", CollectionKind.FULL,
            "PS MarkSweep", CollectionKind.FULL,
            "G1 Old Generation", CollectionKind.FULL,
            "ZGC Cycles", CollectionKind.OLD,
            "ZGC Major Cycles", CollectionKind.OLD,
            "Shenandoah Cycles", CollectionKind.OLD);

    private final List<GarbageCollectorMXBean> all = ManagementFactory.getGarbageCollectorMXBeans();
    private final Map<CollectionKind, GarbageCollectorMXBean> byKind = new EnumMap<>(CollectionKind.class);

    CollectorBeans() {
        for (GarbageCollectorMXBean bean : all) {
            CollectionKind kind = KINDS.get(bean.getName());
            if (kind != null) {
                byKind.put(kind, bean);
            }
        }
    }

    /** The collections that clear weak references to young objects. ZGC's minor cycles do not. */
    @Nullable
    GarbageCollectorMXBean minor() {
        return byKind.containsKey(CollectionKind.OLD) ? null : byKind.get(CollectionKind.YOUNG);
    }

    /** The collections that clear them everywhere: full ones, or concurrent cycles. */
    @Nullable
    GarbageCollectorMXBean major() {
        return byKind.get(majorKind());
    }

    CollectionKind majorKind() {
        return byKind.containsKey(CollectionKind.OLD) ? CollectionKind.OLD : CollectionKind.FULL;
    }

    /** G1's Remark and Cleanup pauses, from JDK 21 on. */
    @Nullable
    GarbageCollectorMXBean markingPauses() {
        for (GarbageCollectorMXBean bean : all) {
            if (bean.getName().equals("G1 Concurrent GC")) {
                return bean;
            }
        }
        return null;
    }

    Map<CollectionKind, Long> counts() {
        Map<CollectionKind, Long> counts = new EnumMap<>(CollectionKind.class);
        byKind.forEach((kind, bean) -> counts.put(kind, bean.getCollectionCount()));
        return counts;
    }

    /** Concurrent cycles run beside the program, so their time is no pause. */
    long pauseMillis() {
        long millis = 0;
        for (GarbageCollectorMXBean bean : all) {
            millis += bean.getName().endsWith("Cycles") ? 0 : Math.max(0, bean.getCollectionTime());
        }
        return millis;
    }
}
