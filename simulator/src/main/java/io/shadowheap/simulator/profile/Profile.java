package io.shadowheap.simulator.profile;

import io.shadowheap.simulator.snapshot.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a report needs, as of one moment. Each table adds up to the same totals, and has the largest promoted
 * bytes first, then the largest allocated bytes.
 *
 * @param snapshot with no sites and no collections
 * @param survival the survival curve of all the program's objects
 * @param nepotism null where there is no mirror
 */
public record Profile(
        Snapshot snapshot,
        List<SiteProfile> sites,
        List<ClassProfile> classes,
        List<StackProfile> stacks,
        CallTree tree,
        List<AgeStep> survival,
        Leaks leaks,
        @Nullable Nepotism nepotism) {
    /** The measures that can be known in this JVM, the most telling first. */
    public List<Measure> measures() {
        if (snapshot.shadow() != null) {
            return List.of(Measure.PROMOTED, Measure.SURVIVED, Measure.LIVE, Measure.ALLOCATED);
        }
        return snapshot.subject().followsLifetimes()
                ? List.of(Measure.LIVE, Measure.ALLOCATED)
                : List.of(Measure.ALLOCATED);
    }
}
