package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.sites.Origins;
import io.shadowheap.simulator.sites.Tally;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.HashSet;
import java.util.Set;

/** Books each tick's allocations, keeping apart those that have not met a collection yet. */
final class AllocationBook {
    private final Set<Tally> waiting = new HashSet<>();
    private long tickBytes;
    private long judgedBytes;

    /** Notes that everything up to this count of allocated bytes has met a collection. */
    void judge(long countedBytes) {
        waiting.forEach(Tally::judgeNewborn);
        waiting.clear();
        judgedBytes = countedBytes;
    }

    void add(Tick tick, Origins origins) {
        double newbornShare = judgedBytes <= tickBytes
                ? 1
                : Math.max(0, tick.countedBytes() - judgedBytes)
                        / Math.max(1.0, (double) (tick.countedBytes() - tickBytes));
        double intervalBytes = lightestSampleBytes(tick);
        for (Allocations allocations : tick.allocations()) {
            Tally tally = origins.get(allocations.origin()).tally();
            tally.addAllocated(allocations.samples(), (double) allocations.bytes(), newbornShare);
            tally.addDrawn((double) allocations.bytes(), intervalBytes);
            waiting.add(tally);
        }
        tickBytes = tick.countedBytes();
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
