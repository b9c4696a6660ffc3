package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;

/**
 * A recorded program as one what-if heap meets it.
 *
 * @param bytesPerCounted what it really allocates for each byte of the demography's count
 * @param stretch each byte of the simulated run stands for this many of the demography's, which keeps long runs quick
 * @param fullEveryBytes how often something other than a lack of heap causes a full collection
 */
record Program(
        Behaviour behaviour,
        Births births,
        double bytesPerCounted,
        double liveBytes,
        double stretch,
        double fullEveryBytes) {

    /** The program as it runs with no agent, or as it was recorded. */
    static Program of(
            Demography demography, Behaviour behaviour, Layout layout, boolean asRecorded, int mostCollections) {
        double runBytes = Math.max(1.0, (double) demography.countedBytes());
        double realBytes =
                demography.allocatedBytes() * behaviour.allocationScale() + (asRecorded ? demography.agentBytes() : 0);
        double survivedBytes = runBytes
                * demography.apparent().rates().stream()
                        .mapToDouble(Double::doubleValue)
                        .average()
                        .orElse(0);
        long fulls = demography.recorded().unforcedFulls()
                + (asRecorded ? demography.recorded().probes() : 0);
        return new Program(
                behaviour,
                Births.of(demography, layout, survivedBytes),
                Math.max(1, realBytes) / runBytes,
                (double) demography.truth().liveBytes(),
                Math.max(1, realBytes / (double) Math.max(1, layout.capacity().eden()) / mostCollections),
                fulls == 0 ? Double.POSITIVE_INFINITY : runBytes / (fulls + 0.5));
    }

    double lastingBytes(double fromBytes, double toBytes) {
        return (behaviour.lasting().before(toBytes * stretch)
                        - behaviour.lasting().before(fromBytes * stretch))
                / stretch;
    }
}
