package io.shadowheap.agent.diff;

import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Row;
import java.util.Collection;

/**
 * One run's figures for one site, or for several that cannot be told apart in the other run.
 *
 * @param site the label of the largest
 * @param moment its allocated bytes, each weighted by the share of the run that had passed
 */
record Lines(String site, String className, int count, Estimates figures, double moment) implements Row {
    static final Lines NONE = new Lines("", "", 0, Estimates.NONE, 0);

    /** A site that allocates evenly is at a half. */
    private static final double EARLY = 0.35;

    static Lines sum(Collection<Lines> parts) {
        return parts.stream()
                .filter(part -> part.count > 0)
                .min(Row.by(Measure.ALLOCATED))
                .map(largest -> new Lines(
                        largest.site,
                        largest.className,
                        parts.stream().mapToInt(Lines::count).sum(),
                        Row.sum(parts),
                        parts.stream().mapToDouble(Lines::moment).sum()))
                .orElse(NONE);
    }

    /** Whether it allocated mostly in the first part of the run. */
    boolean isEarly() {
        return moment < EARLY * bytes(Measure.ALLOCATED);
    }
}
