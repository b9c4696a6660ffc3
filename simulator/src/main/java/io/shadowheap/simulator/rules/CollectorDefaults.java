package io.shadowheap.simulator.rules;

/** What each collector uses for the flags that a command line leaves out. */
final class CollectorDefaults {
    private CollectorDefaults() {}

    static HeapFlags of(Collector collector, long heapBytes) {
        return new HeapFlags(
                collector,
                heapBytes,
                heapBytes,
                0,
                2,
                // Parallel's InitialSurvivorRatio of 8 counts both survivors.
                collector == Collector.PARALLEL ? 6 : 8,
                collector == Collector.CMS ? 6 : Tenuring.MAX_AGE,
                50,
                0,
                collector == Collector.G1 ? Geometry.g1RegionBytes(heapBytes) : 0,
                collector == Collector.PARALLEL,
                1);
    }

    /** The name of the switch that selects a collector. */
    static String switchName(Collector collector) {
        return switch (collector) {
            case CMS -> "UseConcMarkSweepGC";
            case ZGC -> "UseZGC";
            default -> "Use" + collector.title() + "GC";
        };
    }
}
