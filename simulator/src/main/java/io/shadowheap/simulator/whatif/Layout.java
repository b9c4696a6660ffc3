package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import java.util.ArrayList;
import java.util.List;

/**
 * The sizes of a what-if heap, where its collector would not keep to the flags' own.
 *
 * @param capacity under G1, Eden is what full survivors leave of the young generation
 * @param adaptiveThreshold the threshold that Parallel settles on while it sizes itself
 */
record Layout(HeapFlags flags, Spaces capacity, int adaptiveThreshold) {
    /** Parallel's MinSurvivorRatio: a survivor space takes at most a third of the young generation. */
    private static final int LARGEST_SURVIVOR_RATIO = 1;

    private static final int SMALLEST_SURVIVOR_RATIO = 30;

    /** The likeliest first, and then the extremes that the collector might choose by its pause times. */
    static List<Layout> of(HeapFlags flags, Demography demography) {
        HeapFlags recordedFlags = demography.subject().flags();
        Demography.Recorded recorded = demography.recorded();
        boolean asRecorded = recorded.youngCollections() > 0
                && flags.collector() == recordedFlags.collector()
                && Geometry.grown(flags).equals(Geometry.grown(recordedFlags))
                && Geometry.initial(flags).equals(Geometry.initial(recordedFlags))
                && flags.adaptiveSizing() == recordedFlags.adaptiveSizing();
        int threshold = (int) Math.max(1, Math.round(recordedFlags.adaptiveSizing() ? recorded.meanThreshold() : 1));
        List<Layout> layouts = new ArrayList<>();
        if (flags.collector() == Collector.G1 && flags.youngBytes() == 0) {
            floating(flags, demography, asRecorded)
                    .forEach(bytes -> layouts.add(young(flags, bytes, flags.survivorRatio(), 0)));
            return List.copyOf(layouts);
        }
        long grownBytes = youngBytes(flags, Geometry.grown(flags));
        long initialBytes = youngBytes(flags, Geometry.initial(flags));
        if (asRecorded && (flags.adaptiveSizing() || initialBytes != grownBytes)) {
            Spaces mean = recorded.meanCapacity();
            layouts.add(new Layout(
                    flags,
                    new Spaces(
                            mean.eden(), mean.survivor(), Geometry.grown(flags).old()),
                    threshold));
        }
        if (flags.adaptiveSizing()) {
            layouts.add(young(flags, grownBytes, 3, threshold));
            layouts.add(young(flags, grownBytes, LARGEST_SURVIVOR_RATIO, flags.maxTenuringThreshold()));
            layouts.add(young(flags, initialBytes, LARGEST_SURVIVOR_RATIO, 1));
            layouts.add(young(flags, grownBytes, SMALLEST_SURVIVOR_RATIO, 1));
        } else {
            // Serial widens its young generation only at a full collection, in step with old.
            long neededBytes = Math.min(grownBytes, demography.truth().liveBytes() * 5 / 3 / flags.newRatio());
            layouts.add(young(flags, Math.max(initialBytes, neededBytes), flags.survivorRatio(), 0));
            layouts.add(young(flags, initialBytes, flags.survivorRatio(), 0));
            layouts.add(young(flags, grownBytes, flags.survivorRatio(), 0));
        }
        return layouts.stream().distinct().toList();
    }

    private static List<Long> floating(HeapFlags flags, Demography demography, boolean asRecorded) {
        long leastBytes = Geometry.initial(flags).young();
        long unreservedBytes = flags.maxHeapBytes() * (100 - Geometry.G1_RESERVE_PERCENT) / 100;
        long mostBytes = Math.max(
                leastBytes,
                Math.min(
                        Geometry.grown(flags).young(),
                        unreservedBytes - demography.truth().liveBytes()));
        if (asRecorded) {
            // G1's figure for Eden leaves out the regions in use. Survivors take whole regions, half of one unused.
            double edenBytes =
                    Math.max((double) demography.recorded().meanCapacity().eden(), Births.inRecordedEden(demography));
            double regions = (edenBytes + demography.recorded().meanCapacity().survivor()) / flags.regionBytes();
            long meanBytes = Math.round(regions + 0.5) * flags.regionBytes();
            return List.of(meanBytes, Math.max(leastBytes, meanBytes / 2), Math.min(mostBytes, meanBytes * 2));
        }
        // While its pauses are short G1 takes the most that it may, of the heap that it has committed.
        long committedBytes =
                Math.max(flags.initialHeapBytes(), 3 * demography.truth().liveBytes());
        double committedShare = Math.min(1, (double) committedBytes / flags.maxHeapBytes());
        return List.of(Math.max(leastBytes, Math.round(mostBytes * committedShare)), leastBytes, mostBytes);
    }

    private static long youngBytes(HeapFlags flags, Spaces spaces) {
        return spaces.young() + (flags.collector() == Collector.G1 ? 0 : spaces.survivor());
    }

    private static Layout young(HeapFlags flags, long youngBytes, int survivorRatio, int threshold) {
        return new Layout(flags, Geometry.grown(flags.withYoung(youngBytes, survivorRatio)), threshold);
    }

    /** About how much Eden holds at a collection. G1's has all that survivors leave, even where they may take it all. */
    double usualEdenBytes() {
        return (double) Math.max(capacity.eden(), flags.collector() == Collector.G1 ? capacity.young() / 2 : 1);
    }

    /** The most live data that fits. */
    long roomBytes() {
        return flags.collector() == Collector.G1
                ? capacity.total() - flags.regionBytes()
                : capacity.old() + capacity.eden();
    }
}
