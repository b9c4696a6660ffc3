package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.SizeBand;
import io.shadowheap.simulator.trace.TraceEvent.SizesSeen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sums the bigger objects by size. */
final class SizeUses {
    private final Map<Long, Long> allocated = new TreeMap<>();
    private final Map<Long, Long> survived = new HashMap<>();
    private final Map<Long, Long> large = new TreeMap<>();

    void add(SizesSeen seen) {
        seen.bands().forEach(band -> allocated.merge(band.upToBytes(), band.bytes(), Long::sum));
    }

    void addLarge(Sample sample) {
        large.merge(SizeBand.upTo(sample.sizeBytes()), sample.weightBytes(), Long::sum);
    }

    void addSurvivor(Survivor survivor) {
        if (survivor.sizeBytes() >= SizeBand.SMALLEST_BYTES) {
            survived.merge(SizeBand.upTo(survivor.sizeBytes()), Math.round(survivor.weightBytes()), Long::sum);
        }
    }

    List<Demography.SizeUse> state() {
        List<Demography.SizeUse> uses = new ArrayList<>();
        allocated.forEach(
                (size, bytes) -> uses.add(new Demography.SizeUse(size, bytes, survived.getOrDefault(size, 0L), false)));
        large.forEach((size, bytes) -> uses.add(new Demography.SizeUse(size, bytes, 0, true)));
        return List.copyOf(uses);
    }
}
