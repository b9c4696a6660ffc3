package io.shadowheap.simulator.heap;

import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.rules.Tenuring;
import java.util.ArrayList;
import java.util.List;

/** The cohorts that may still have young bytes, and what a collection does to them. */
public final class YoungGeneration {
    private final HeapFlags flags;
    private final List<Cohort> cohorts = new ArrayList<>();
    private int threshold;

    public YoungGeneration(HeapFlags flags) {
        this.flags = flags;
        this.threshold = Tenuring.initialThreshold(flags);
    }

    /** Adds the live part of Eden; cohorts are added oldest first. */
    public void add(Cohort cohort) {
        cohorts.add(cohort);
    }

    /** The threshold of the next collection or, under G1, of the last one. */
    public int threshold() {
        return threshold;
    }

    /** Takes a threshold that Parallel chose from its pause times. */
    public void adapt(int nextThreshold) {
        if (Tenuring.isAdaptive(flags)) {
            threshold = nextThreshold;
        }
    }

    /** G1 sets its threshold as a collection starts, before the dead are known. */
    public void beginCollection(long survivorCapacityBytes) {
        if (flags.collector() == Collector.G1) {
            threshold = Tenuring.threshold(flags, bytesByAge(), survivorCapacityBytes);
        }
    }

    /** Promotes or copies all young bytes, once the dead have been removed; returns what it promoted. */
    public Tenured evacuate(long survivorCapacityBytes) {
        Tenured promoted = new Tenured();
        for (Cohort cohort : cohorts) {
            TenureReason reason = Tenuring.byAge(flags, cohort.age(), threshold);
            if (reason != null) {
                cohort.tenure(cohort.youngBytes(), reason, promoted);
            }
        }
        // Copying follows the reference graph, not age, so overflow takes a like share of every cohort.
        double overflowShare = Math.max(0, 1 - survivorCapacityBytes / Math.max(1, bytes()));
        for (Cohort cohort : cohorts) {
            cohort.tenure(cohort.youngBytes() * overflowShare, TenureReason.OVERFLOW, promoted);
            cohort.growOlder();
        }
        cohorts.removeIf(cohort -> cohort.age() > Tenuring.MAX_AGE);
        if (flags.collector() == Collector.SERIAL || flags.collector() == Collector.CMS) {
            threshold = Tenuring.threshold(flags, bytesByAge(), survivorCapacityBytes);
        }
        return promoted;
    }

    /** Compacts young bytes into old, oldest first, as far as there is room; returns what it moved. */
    public Tenured compact(double oldFreeBytes) {
        Tenured moved = new Tenured();
        for (Cohort cohort : cohorts) {
            cohort.tenure(Math.max(0, oldFreeBytes - moved.total()), TenureReason.FULL_GC, moved);
        }
        cohorts.removeIf(cohort -> cohort.youngBytes() == 0);
        return moved;
    }

    /** Whether the real collector may still hold part of this cohort in a young space. */
    public boolean holds(Cohort cohort) {
        return cohorts.contains(cohort);
    }

    public double bytes() {
        double sum = 0;
        for (Cohort cohort : cohorts) {
            sum += cohort.youngBytes();
        }
        return sum;
    }

    /** Survivor bytes, with age 1 at index 0. */
    public long[] bytesByAge() {
        long[] bytes = new long[Tenuring.MAX_AGE];
        for (Cohort cohort : cohorts) {
            if (cohort.age() > 0) {
                bytes[cohort.age() - 1] += (long) cohort.youngBytes();
            }
        }
        return bytes;
    }
}
