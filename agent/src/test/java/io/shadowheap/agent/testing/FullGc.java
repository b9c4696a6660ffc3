package io.shadowheap.agent.testing;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Set;

/** For the tests' hosts. JDK 17 can skip {@code System.gc()} while another thread is in a JNI critical section. */
public final class FullGc {
    private static final Set<String> BEANS = Set.of("G1 Old Generation", "MarkSweepCompact", "PS MarkSweep");

    private FullGc() {}

    public static void run() {
        GarbageCollectorMXBean full = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(bean -> BEANS.contains(bean.getName()))
                .findFirst()
                .orElse(null);
        long before = full == null ? 0 : full.getCollectionCount();
        do {
            System.gc();
        } while (full != null && full.getCollectionCount() == before);
    }
}
