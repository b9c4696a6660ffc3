package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Subject;
import java.util.List;

/**
 * All that predictions know of a run. Time counts in bytes allocated.
 *
 * @param countedBytes the length of the run, as the capture counted it
 * @param allocatedBytes what the application allocated in it, by the JVM's count and without the agent's share
 * @param agentBytes the agent's share
 * @param inheritedBytes what is left of the objects from before the agent
 */
public record Demography(
        Subject subject,
        long countedBytes,
        long allocatedBytes,
        long agentBytes,
        long inheritedBytes,
        Recorded recorded,
        Apparent apparent,
        Truth truth,
        List<SizeUse> sizes,
        Pauses pauses) {

    /**
     * What the recorded heap did.
     *
     * @param youngCollections mixed ones included
     * @param promotedBytes the JVM's figure, but the mirror's for G1 collections that hide it
     * @param probes the full collections that were probes
     * @param unforcedFulls those that a lack of heap did not cause, such as {@code System.gc()}
     * @param unforcedYoungs young collections that came before Eden was full, as for a humongous allocation
     * @param meanCapacity over the young collections; under G1, Eden as it was filled
     * @param meanThreshold the tenuring threshold, likewise
     */
    public record Recorded(
            long youngCollections,
            long fullCollections,
            long survivedBytes,
            long promotedBytes,
            double gcSeconds,
            long probes,
            long unforcedFulls,
            long unforcedYoungs,
            Spaces meanCapacity,
            double meanThreshold,
            Filling meanFilling) {}

    /**
     * A young collection that came because Eden was full.
     *
     * @param edenBytes what Eden held by the JVM's figures; 0 if they do not tell
     * @param countedBytes those counted since it was last emptied
     */
    public record Filling(double edenBytes, double countedBytes) {}

    /**
     * Lifetimes as young collections show them: an upper bound, since dead objects in old keep young ones alive.
     *
     * @param newborn survival of the first collection, by age
     * @param collections how many it sums
     * @param stretches the whole run, in order
     * @param heldBytes survivor bytes that met a further young collection, with age 1 at index 0
     * @param diedBytes those of them that it found dead
     * @param anchoredShare the share of collections that came just after one that promoted early
     * @param sampleBytes what a typical survivor stands for, which gives the sampling noise
     */
    public record Apparent(
            AgeCensus newborn,
            long collections,
            List<Stretch> stretches,
            List<Double> heldBytes,
            List<Double> diedBytes,
            double anchoredShare,
            double sampleBytes) {
        /** All that outlived its first collection. */
        public double survivedBytes() {
            return stretches.stream().mapToDouble(Stretch::survivedBytes).sum();
        }
    }

    /**
     * Lifetimes as full collections and marking cycles show them.
     *
     * @param fulls one census for each full collection, without the lasting objects
     * @param markings likewise; each covers only the ages that were wholly in old
     * @param lastingBytes the objects that are there for good, by birth, in even slices of {@code knownBytes}
     * @param knownBytes the part of the run in which it is known which objects last
     * @param liveBytes the most that such a collection left; with none, the most that any collection left
     */
    public record Truth(
            List<Probe> fulls, List<Probe> markings, List<Double> lastingBytes, long knownBytes, long liveBytes) {}

    /** One full collection or marking cycle. */
    public record Probe(long atBytes, AgeCensus census) {}

    /** A part of the run, from the end of the one before, and what of it outlived its first collection. */
    public record Stretch(long endBytes, long collections, double survivedBytes) {}

    /**
     * The objects of about one size.
     *
     * @param survivedBytes those that outlived their first collection
     * @param wereLarge whether they could be born old, which keeps them out of the lifetimes
     */
    public record SizeUse(long upToBytes, long allocatedBytes, long survivedBytes, boolean wereLarge) {}
}
