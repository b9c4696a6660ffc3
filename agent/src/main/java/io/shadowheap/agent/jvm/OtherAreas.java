package io.shadowheap.agent.jvm;

import io.shadowheap.simulator.rules.Sizes;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's memory outside the heap, as it reports it.
 *
 * @param stackBytes what a thread reserves unless it asks for another size; null where the system decides
 */
public record OtherAreas(
        @Nullable Area metaspace,
        int loadedClasses,
        @Nullable Area codeCache,
        int threads,
        @Nullable Long stackBytes,
        long directBuffers,
        long directBytes) {

    /** One or more of the JVM's memory pools. */
    public record Area(long usedBytes, long committedBytes) {}

    public static OtherAreas read() {
        long stackBytes = new JvmFlags().number("ThreadStackSize") * Sizes.KIB;
        BufferPoolMXBean direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .findFirst()
                .orElseThrow();
        return new OtherAreas(
                // This pool includes the compressed class space.
                pools("Metaspace"),
                ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                // One pool, CodeCache, or a CodeHeap for each segment.
                pools("Code"),
                ManagementFactory.getThreadMXBean().getThreadCount(),
                stackBytes == 0 ? null : stackBytes,
                direct.getCount(),
                direct.getMemoryUsed());
    }

    private static @Nullable Area pools(String namePrefix) {
        List<MemoryUsage> usages = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().startsWith(namePrefix))
                .map(MemoryPoolMXBean::getUsage)
                .toList();
        return usages.isEmpty()
                ? null
                : new Area(
                        usages.stream().mapToLong(MemoryUsage::getUsed).sum(),
                        usages.stream().mapToLong(MemoryUsage::getCommitted).sum());
    }
}
