package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.sites.Origins;
import io.shadowheap.simulator.sites.Tally;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Books each tick's allocations, keeping apart those that have not met a collection yet. */
final class AllocationBook {
    private final Set<Tally> waiting = new HashSet<>();
    /** The bytes of each tally that the last concurrent cycle may have spared unseen. */
    private final Map<Tally, Double> spared = new HashMap<>();

    private long tickBytes;
    private long judgedBytes;
    private long sparedBytes;

    /** Notes that everything up to this count of allocated bytes has met a collection. */
    void judge(long countedBytes) {
        waiting.forEach(tally -> tally.judge(tally.newbornBytes()));
        waiting.clear();
        judgedBytes = countedBytes;
        sparedBytes = countedBytes;
    }

    /** Notes the end of a concurrent cycle, which judges only what was born before the previous one ended. */
    void judgeConcurrently(long countedBytes) {
        spared.forEach(Tally::judge);
        spared.clear();
        waiting.forEach(tally -> spared.put(tally, tally.newbornBytes()));
        waiting.clear();
        judgedBytes = sparedBytes;
        sparedBytes = countedBytes;
    }

    void add(Tick tick, Origins origins) {
        double newbornShare = shareAfter(judgedBytes, tick);
        double sparedShare = newbornShare - shareAfter(sparedBytes, tick);
        double intervalBytes = lightestSampleBytes(tick);
        for (Allocations allocations : tick.allocations()) {
            Tally tally = origins.get(allocations.origin()).tally();
            tally.addAllocated(allocations.samples(), (double) allocations.bytes(), newbornShare);
            tally.addDrawn((double) allocations.bytes(), intervalBytes);
            waiting.add(tally);
            if (sparedShare > 0) {
                spared.merge(tally, sparedShare * (double) allocations.bytes(), Double::sum);
            }
        }
        tickBytes = tick.countedBytes();
    }

    /** The share of a tick's bytes that came after this count. */
    private double shareAfter(long countedBytes, Tick tick) {
        return countedBytes <= tickBytes
                ? 1
                : Math.max(0, tick.countedBytes() - countedBytes)
                        / Math.max(1.0, (double) (tick.countedBytes() - tickBytes));
    }

    /** No sample weighs less than the capture's interval. */
    private static double lightestSampleBytes(Tick tick) {
        return tick.allocations().stream()
                .filter(allocations -> allocations.samples() > 0 && allocations.origin() != OriginSeen.AGENT)
                .mapToDouble(allocations -> (double) allocations.bytes() / allocations.samples())
                .min()
                .orElse(0);
    }
}
