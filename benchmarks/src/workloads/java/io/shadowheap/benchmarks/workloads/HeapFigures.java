package io.shadowheap.benchmarks.workloads;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/** What the measured JVM says of itself once its work is done. */
final class HeapFigures {
    private HeapFigures() {}

    /** By every thread, living or ended. The method is in JDK 17.0.9 and later, but not in release 17's API. */
    static long allocatedBytes() throws ReflectiveOperationException {
        return (Long) com.sun.management.ThreadMXBean.class
                .getMethod("getTotalThreadAllocatedBytes")
                .invoke(ManagementFactory.getThreadMXBean());
    }

    static long retainedBytes() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        System.gc();
        return pools.stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
