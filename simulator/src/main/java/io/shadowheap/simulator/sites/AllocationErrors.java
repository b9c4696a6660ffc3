package io.shadowheap.simulator.sites;

import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import java.util.HashMap;
import java.util.Map;

/**
 * Narrows the error of allocated bytes to what sampling really causes. A tally takes each sample to be drawn by
 * chance. In fact only the capture draws, and of its samples every n-th of a class is followed. That adds error only as
 * far as a row shares its class with other rows.
 */
final class AllocationErrors {
    /** Two classes may by chance be counted off together. */
    private static final double LEAST_VARIANCE_SHARE = 1 / 6.0;

    private final Map<String, Double> bytesByClass = new HashMap<>();
    private final Map<String, Double> drawVarianceByClass = new HashMap<>();
    /** These may be of any class. */
    private final double otherBytes;

    AllocationErrors(Origins origins) {
        origins.bySite().forEach((site, siblings) -> {
            for (Origin origin : siblings) {
                bytesByClass.merge(site.className(), origin.tally().allocatedBytes(), Double::sum);
                drawVarianceByClass.merge(site.className(), origin.tally().drawVariance(), Double::sum);
            }
        });
        otherBytes = origins.get(OriginSeen.OTHER).tally().allocatedBytes();
    }

    /** Takes the sum of all the tallies of a class. */
    Estimates narrow(Estimates tallied, String className) {
        return narrow(tallied, className, drawVarianceByClass.getOrDefault(className, 0.0));
    }

    /** Takes the sum of some tallies of one class, and of their {@link Tally#drawVariance}. */
    Estimates narrow(Estimates tallied, String className, double drawVariance) {
        if (className.equals(SiteFigures.OTHER)) {
            return tallied;
        }
        double allDrawn = tallied.variance(Measure.ALLOCATED);
        double classBytes = bytesByClass.getOrDefault(className, 0.0) + otherBytes;
        double othersShare = Math.max(0, 1 - (double) tallied.bytes().allocatedBytes() / Math.max(1, classBytes));
        double variance =
                Math.min(allDrawn, Math.max(drawVariance, LEAST_VARIANCE_SHARE * allDrawn) + othersShare * allDrawn);
        Amounts error = tallied.standardError();
        return new Estimates(
                tallied.bytes(),
                new Amounts(
                        Math.round(Math.sqrt(variance)),
                        error.survivedBytes(),
                        error.promotedBytes(),
                        error.liveBytes()));
    }
}
