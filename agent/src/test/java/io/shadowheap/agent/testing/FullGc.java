package io.shadowheap.agent.testing;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** For the tests' hosts. G1 on JDK 17 can skip {@code System.gc()} while another thread is in a JNI critical section. */
public final class FullGc {
    private FullGc() {}

    public static void run() {
        GarbageCollectorMXBean g1 = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(bean -> bean.getName().equals("G1 Old Generation"))
                .findFirst()
                .orElse(null);
        long before = g1 == null ? 0 : g1.getCollectionCount();
        do {
            System.gc();
        } while (g1 != null && g1.getCollectionCount() == before);
    }
}
