package io.shadowheap.agent.jvm;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Gauges;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The JVM that the agent runs in. It never touches the platform MBeanServer, which is the host's to set up. */
public final class RealJvm {
    private final HeapFlags flags = new JvmFlags().read();
    private final CollectorBeans beans = new CollectorBeans();
    private final AllocatedBytes allocated;
    private final @Nullable HeapPools pools = HeapPools.find();
    private final PerfCounters counters;
    private final GcClock clock;
    private Map<CollectionKind, Long> startCounts = Map.of();
    private long startAllocatedBytes;
    private long startPauseMillis;

    /** Takes a count that this thread made as the agent began to start. */
    public RealJvm(Instrumentation instrumentation, AllocatedBytes allocated) {
        this.allocated = allocated;

        counters = new PerfCounters(instrumentation);
        clock = new GcClock(flags, beans, counters, pools);
    }

    /** Whether it runs with -Xcheck:jni. */
    public static boolean checksJni() {
        return new JvmFlags().isOn("CheckJNICalls");
    }

    public HeapFlags flags() {
        return flags;
    }

    public GcClock clock() {
        return clock;
    }

    /** The kind of the collections that {@link GcClock#majors} counts. */
    public CollectionKind majorKind() {
        return beans.majorKind();
    }

    public GcReports listen(Consumer<GcReport> reader) {
        return new GcReports(beans, pools, reader);
    }

    /** What this thread has allocated to start the agent, which no capture sees. */
    public long startupBytes() {
        return allocated.ofThisThread();
    }

    /** Makes the totals of {@link #gauges} count from now. */
    public void resetTotals() {
        startCounts = beans.counts();
        startPauseMillis = beans.pauseMillis();
        startAllocatedBytes = allocated.read();
    }

    public Gauges gauges() {
        long allocatedBytes = allocated.read();
        Map<String, MemoryUsage> usage = pools == null ? Map.of() : pools.now();
        Spaces used = pools == null ? null : pools.used(usage);
        Map<CollectionKind, Long> counts = beans.counts();
        counts.replaceAll((kind, count) -> count - startCounts.getOrDefault(kind, 0L));
        return new Gauges(
                used != null
                        ? used.total()
                        : ManagementFactory.getMemoryMXBean()
                                .getHeapMemoryUsage()
                                .getUsed(),
                used,
                pools == null ? null : pools.capacity(usage),
                used == null ? null : ageBytes(used),
                used == null ? null : tenuringThreshold(),
                allocatedBytes < 0 || startAllocatedBytes < 0 ? null : allocatedBytes - startAllocatedBytes,
                counts,
                beans.pauseMillis() - startPauseMillis);
    }

    /** A full collection empties the survivors but leaves the JVM's age table as it was. */
    private @Nullable List<Long> ageBytes(Spaces used) {
        List<Long> ages = counters.ageBytes();
        return ages != null && used.survivor() == 0 ? Collections.nCopies(ages.size(), 0L) : ages;
    }

    /** The counter is first written by a young collection, and by Parallel only while it adapts. */
    private @Nullable Integer tenuringThreshold() {
        LongSupplier counter = counters.tenuringThreshold();
        boolean isFixed = flags.collector() == Collector.PARALLEL && !flags.adaptiveSizing();
        if (isFixed) {
            return flags.maxTenuringThreshold();
        }
        return counter == null || (counter.getAsLong() == 0 && clock.minors() == 0) ? null : (int) counter.getAsLong();
    }
}
