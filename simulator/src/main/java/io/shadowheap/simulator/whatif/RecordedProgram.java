package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.Collector;

/**
 * A recorded program as one what-if heap meets it.
 *
 * @param bytesPerCounted what it really allocates for each byte of the demography's count
 * @param wasteShare what it leaves unused in TLABs for each byte that it allocates in Eden
 * @param stretch each byte of the simulated run stands for this many of the demography's, which keeps long runs quick
 * @param fullEveryBytes how often something other than a lack of heap causes a full collection
 * @param youngEveryBytes the same for a young one
 * @param probeEveryBytes how often a probe follows a young collection
 */
record RecordedProgram(
        Behaviour behaviour,
        Births births,
        double bytesPerCounted,
        double wasteShare,
        double liveBytes,

        double stretch,
        double fullEveryBytes,
        double youngEveryBytes,
        double probeEveryBytes) {

    /** So few early collections come from start-up or from a passing lack of room, and need not come again. */
    private static final int RARE = 2;

    /** A longer stretch of the run is played at this length and scaled up. */
    private static final int MOST_COLLECTIONS = 500;

    /** The program as it runs with no agent, or as it was recorded, from a point of its run to the end. */
    static RecordedProgram of(
            Demography demography, Behaviour behaviour, Layout layout, boolean asRecorded, double fromBytes) {
        double runBytes = Math.max(1.0, (double) demography.countedBytes());
        double realBytes =
                demography.allocatedBytes() * behaviour.allocationScale() + (asRecorded ? demography.agentBytes() : 0);

        long unforcedFulls = demography.recorded().unforcedFulls();
        long unforcedYoungs = layout.flags().collector() == Collector.G1
                ? Math.max(0, demography.recorded().unforcedYoungs() - RARE)
                : 0;
        double collections = Math.max(realBytes / layout.usualEdenBytes(), (double) (unforcedFulls + unforcedYoungs));
        return new RecordedProgram(
                behaviour,
                Births.of(demography, layout),
                Math.max(1, realBytes) / runBytes,
                TlabWaste.share(demography, layout),
                liveBytes(demography.truth(), layout),
                Math.max(1, collections * (1 - fromBytes / runBytes) / MOST_COLLECTIONS),
                every(runBytes, unforcedFulls),
                every(runBytes, unforcedYoungs),
                every(runBytes, asRecorded ? demography.recorded().probes() : 0));
    }

    /** With no full collection or marking, all that is known is an upper bound, which may be mostly garbage. */
    private static double liveBytes(Demography.Truth truth, Layout layout) {
        return (double)
                (truth.knownBytes() > 0
                        ? truth.liveBytes()
                        : Math.min(truth.liveBytes(), layout.capacity().old() / 2));
    }

    private static double every(double runBytes, long times) {
        return times == 0 ? Double.POSITIVE_INFINITY : runBytes / (times + 0.5);
    }

    /** How many of the mortal bytes born in a span are alive at a later moment, on average. */
    double aliveBytes(double firstBornBytes, double lastBornBytes, double atBytes) {
        return births.survivalScale()
                * behaviour
                        .fertility()
                        .sum(
                                firstBornBytes,
                                lastBornBytes,
                                (from, to) -> behaviour.mortal().at(from).between(atBytes - to, atBytes - from));
    }

    /** The share of the bytes born in a span that is there for good. */
    double lastingShare(double fromBytes, double toBytes) {
        return births.survivalScale()
                * (behaviour.lasting().before(toBytes) - behaviour.lasting().before(fromBytes))
                / Math.max(1, toBytes - fromBytes);
    }
}
