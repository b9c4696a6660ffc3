package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.sites.Site;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares what a young collection kept of Eden with what the next full collection finds alive at the same ages. The
 * sooner that follows, the more the two look at the same objects, and the less noise there is.
 */
final class NepotismMeter {
    private static final Site ALL = new Site("all", SiteFigures.OTHER);
    private static final double SIGNIFICANT_ERRORS = 2.5;

    private final Map<Site, Sums> bySite = new HashMap<>();
    private final Map<Site, Double> lastKept = new HashMap<>();

    /** The length of the cohort in {@link #lastKept}; 0 unless the last collection was a young one, clearly seen. */
    private long lastCohortBytes;

    private int comparisons;

    private static final class Sums {
        double keptBytes;
        double comparedBytes;
        double excessBytes;
        double squaredExcess;
        double squaredCompared;
        double product;
    }

    void addYoung(Observed seen) {
        lastKept.clear();
        lastCohortBytes = seen.cohortBytes();
        seen.newcomers().forEach(survivor -> count(lastKept, survivor));
        lastKept.forEach((site, bytes) -> sums(site).keptBytes += bytes);
    }

    /** Takes a full collection whose last predecessor was given to {@link #addYoung}. */
    void addFull(Observed seen) {
        Map<Site, Double> alive = new HashMap<>();
        seen.alive()
                .get()
                .filter(survivor -> seen.atBytes() - survivor.birthBytes() <= lastCohortBytes)
                .forEach(survivor -> count(alive, survivor));
        alive.keySet().forEach(site -> lastKept.putIfAbsent(site, 0.0));
        lastKept.forEach((site, keptBytes) -> {
            double excessBytes = keptBytes - alive.getOrDefault(site, 0.0);
            Sums sums = sums(site);
            sums.comparedBytes += keptBytes;
            sums.excessBytes += excessBytes;
            sums.squaredExcess += excessBytes * excessBytes;
            sums.squaredCompared += keptBytes * keptBytes;
            sums.product += keptBytes * excessBytes;
        });
        comparisons++;
    }

    Nepotism state(double sampleBytes) {
        List<Nepotism.Share> sites = bySite.keySet().stream()
                .filter(site -> !site.equals(ALL))
                .map(site -> share(site, sampleBytes))
                .filter(share -> share.bytes() > 0)
                .sorted(Comparator.comparingLong(Nepotism.Share::bytes)
                        .reversed()
                        .thenComparing(Nepotism.Share::site)
                        .thenComparing(Nepotism.Share::className))
                .toList();
        return new Nepotism(comparisons, share(ALL, sampleBytes), sites);
    }

    /** A ratio estimate. Its error is that between the comparisons, and at least that of counting samples. */
    private Nepotism.Share share(Site site, double sampleBytes) {
        Sums sums = bySite.getOrDefault(site, new Sums());
        double comparedBytes = Math.max(1, sums.comparedBytes);
        double ratio = sums.excessBytes / comparedBytes;
        double residuals = sums.squaredExcess - 2 * ratio * sums.product + ratio * ratio * sums.squaredCompared;
        double variance = Math.max(
                residuals * comparisons / Math.max(1, comparisons - 1), Math.abs(sums.excessBytes) * sampleBytes);
        double error = Math.sqrt(variance) / comparedBytes;
        boolean standsOut = comparisons >= Nepotism.LEAST_COMPARISONS && ratio > SIGNIFICANT_ERRORS * error;
        return new Nepotism.Share(
                site.label(),
                site.className(),
                Math.round(sums.keptBytes),
                standsOut ? Math.round(ratio * sums.keptBytes) : 0,
                Math.round(Math.min(1, error) * sums.keptBytes));
    }

    private Sums sums(Site site) {
        return bySite.computeIfAbsent(site, unused -> new Sums());
    }

    private static void count(Map<Site, Double> bytesBySite, Survivor survivor) {
        bytesBySite.merge(survivor.origin().site(), survivor.weightBytes(), Double::sum);
        bytesBySite.merge(ALL, survivor.weightBytes(), Double::sum);
    }
}
