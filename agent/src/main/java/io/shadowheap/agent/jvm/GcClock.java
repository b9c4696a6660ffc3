package io.shadowheap.agent.jvm;

import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.trace.Policy;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the collections that can clear a weak reference, and reads what only the latest one leaves
 * behind. Unlike notifications it is never late, and it is cheap enough for the host's threads.
 */
public final class GcClock {
    private final HeapFlags flags;
    private final @Nullable GarbageCollectorMXBean minor;
    private final @Nullable GarbageCollectorMXBean major;
    private final @Nullable GarbageCollectorMXBean markingBean;
    private final @Nullable LongSupplier markingCounter;
    private final @Nullable LongSupplier markingLead;
    private final @Nullable LongSupplier threshold;
    private final @Nullable LongSupplier survivorTarget;
    private final @Nullable MemoryPoolMXBean g1Old;

    GcClock(HeapFlags flags, CollectorBeans beans, PerfCounters counters, @Nullable HeapPools pools) {
        boolean isG1 = flags.collector() == Collector.G1;
        this.flags = flags;
        minor = beans.minor();
        major = beans.major();
        markingBean = beans.markingPauses();
        markingCounter = isG1 ? counters.markingPauses() : null;
        markingLead = isG1 ? counters.markingLead() : null;
        threshold = flags.adaptiveSizing() ? counters.tenuringThreshold() : null;
        survivorTarget = isG1 && flags.targetSurvivorRatio() > 0 ? counters.survivorTargetBytes() : null;
        g1Old = isG1 && pools != null ? pools.old() : null;
    }

    /** Young and mixed collections since the JVM started. */
    public long minors() {
        return count(minor);
    }

    /** Full collections, or the cycles of a concurrent collector. */
    public long majors() {
        return count(major);
    }

    /** G1's Remark and Cleanup pauses. */
    public long markingPauses() {
        return markingCounter != null ? markingCounter.getAsLong() : count(markingBean);
    }

    /** Whether a young collection is known to have come after the last marking pause. */
    public boolean collectedAfterMarking() {
        return markingLead != null && markingLead.getAsLong() < 0;
    }

    public Policy policy() {
        return new Policy(
                threshold == null ? 0 : (int) threshold.getAsLong(),
                survivorTarget == null ? 0 : survivorTarget.getAsLong() * 100 / flags.targetSurvivorRatio());
    }

    /**
     * What G1's old pool held after the last collection that included it. Plain young collections leave
     * this alone, which is JMX's only sign of a mixed one.
     */
    public long oldAfterOldCollectionBytes() {
        MemoryUsage usage = g1Old == null ? null : g1Old.getCollectionUsage();
        return usage == null ? 0 : usage.getUsed();
    }

    private static long count(@Nullable GarbageCollectorMXBean bean) {
        return bean == null ? 0 : bean.getCollectionCount();
    }
}
