package io.shadowheap.agent.diff;

import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.rules.Sizes;

/** How far a figure differs between two runs of the same code, by chance. */
final class Noise {
    /** Promotion comes in clumps, so its tails are longer than the normal distribution's. */
    private static final double PROMOTED_STANDARD_ERRORS = 4;
    /** What no sampling error covers, such as the unused ends of TLABs. */
    private static final double LEAST_SHARE = 0.005;
    /** What a site allocates until the JIT removes it depends on when that happens. */
    private static final double WARM_UP_BYTES = 8.0 * Sizes.MIB;

    private final Estimates sampledBefore;
    private final Estimates sampledAfter;
    private final boolean dependsOnJit;
    private final double collectionBytes;
    private final double edenShare;
    private final double unseenBeforeBytes;
    private final double unseenAfterBytes;

    Noise(RecordedRun before, RecordedRun after, boolean dependsOnJit) {
        sampledBefore = before.sampled();
        sampledAfter = after.sampled();
        this.dependsOnJit = dependsOnJit;
        collectionBytes = Math.max(promotedPerCollection(before), promotedPerCollection(after));
        edenShare = edenMismatch(before, after) / 2;
        unseenBeforeBytes = before.unseenPromotedBytes();
        unseenAfterBytes = after.unseenPromotedBytes();
    }

    private static double promotedPerCollection(RecordedRun run) {
        return (double) run.sampled().bytes().promotedBytes() / Math.max(1, run.youngCollections());
    }

    /** The logarithm of the larger mean Eden over the smaller. Where the flags differ it is no chance, and is 0. */
    static double edenMismatch(RecordedRun before, RecordedRun after) {
        return before.subject().flags().equals(after.subject().flags())
                        && before.edenBytes() > 0
                        && after.edenBytes() > 0
                ? Math.abs(Math.log(after.edenBytes() / before.edenBytes()))
                : 0;
    }

    boolean isExceededBy(Match match, Measure measure) {
        return Math.abs(match.changeBytes(measure)) > bytes(match, measure);
    }

    /** The largest change that chance explains. */
    double bytes(Match match, Measure measure) {
        double meanBytes = (match.before().bytes(measure) + match.after().bytes(measure)) / 2.0;
        double variance = sampling(match.before(), sampledBefore, meanBytes, measure)
                + sampling(match.after(), sampledAfter, meanBytes, measure)
                + square(LEAST_SHARE * meanBytes);
        if (measure == Measure.PROMOTED) {
            // Where a collection falls decides whom it promotes, and an Eden of another size lets other objects die.
            variance += square(collectionBytes + edenShare * match.largerBytes(measure));
        } else if (dependsOnJit && match.before().isEarly() && match.after().isEarly()) {
            long smallerBytes = match.largerBytes(measure) - Math.abs(match.changeBytes(measure));
            variance += square(Math.min(WARM_UP_BYTES, (double) smallerBytes));
        }
        return standardErrors(meanBytes, measure) * Math.sqrt(variance) + unseenBytes(match, measure);
    }

    /** Promotion that the run with the lower figure did not see, all of which may be this code's. */
    private double unseenBytes(Match match, Measure measure) {
        if (measure != Measure.PROMOTED) {
            return 0;
        }
        return match.changeBytes(measure) > 0 ? unseenBeforeBytes : unseenAfterBytes;
    }

    /**
     * All sites together may raise a false alarm in 3 comparisons of 1,000, and each gets a part of that as large as
     * its share of the bytes. The line follows the normal quantile: 2.75 for the whole, 4 for a hundredth.
     */
    private double standardErrors(double meanBytes, Measure measure) {
        double allBytes =
                (sampledBefore.bytes().get(measure) + sampledAfter.bytes().get(measure)) / 2.0;
        double quantile = 2.75 + 0.27 * Math.log(Math.max(1, allBytes / Math.max(1, meanBytes)));
        return measure == Measure.PROMOTED ? Math.max(PROMOTED_STANDARD_ERRORS, quantile) : quantile;
    }

    /** A run that by chance took few samples of a site, or none, would claim too small an error for it. */
    private static double sampling(Lines site, Estimates all, double meanBytes, Measure measure) {
        Estimates seen = site.bytes(measure) > 0 ? site.figures() : all;
        double variancePerByte =
                seen.variance(measure) / Math.max(1, seen.bytes().get(measure));
        return variancePerByte * Math.max(meanBytes, (double) site.bytes(measure));
    }

    private static double square(double value) {
        return value * value;
    }
}
