package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.sites.Origins;
import io.shadowheap.simulator.sites.Tally;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.HashSet;
import java.util.Set;

/** Books each tick's allocations, keeping apart those that have not met a collection yet. */
final class Newborn {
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
        for (Allocations allocations : tick.allocations()) {
            Tally tally = origins.get(allocations.origin()).tally();
            tally.addAllocated(allocations.samples(), (double) allocations.bytes(), newbornShare);
            waiting.add(tally);
        }
        tickBytes = tick.countedBytes();
    }
}
