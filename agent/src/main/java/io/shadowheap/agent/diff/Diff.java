package io.shadowheap.agent.diff;

import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.trace.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code diff} says. Scripts depend on these names.
 *
 * @param escapeAnalysis whether one run used each capture, so that the changes are what the JIT removes
 * @param totals of the program's own allocations, whether they changed or not
 * @param changes the sites that changed by more than noise, largest change first within each measure
 * @param regressions those of both that fail the check; none without one
 */
public record Diff(
        Subject before,
        Subject after,
        boolean escapeAnalysis,
        List<Change> totals,
        List<Change> changes,
        @Nullable Double failAbovePercent,
        List<Change> regressions,
        List<String> caveats) {
    /** A site matters if it has this share of its measure in either run, and {@link #MATTERING_BYTES}. */
    private static final double MATTERING_SHARE = 0.01;

    private static final long MATTERING_BYTES = Sizes.MIB;
    private static final double NOTABLE_EDEN_MISMATCH = 0.1;
    private static final double NOTABLE_UNSEEN_SHARE = 0.05;

    /** Takes what a reader must know about the two recordings. */
    public static Diff of(
            RecordedRun before, RecordedRun after, @Nullable Double failAbovePercent, List<String> sourceCaveats) {
        Subject earlier = before.subject();
        Subject later = after.subject();
        boolean escapeAnalysis = !earlier.capture().equals(later.capture());
        boolean promotes = !escapeAnalysis && earlier.isMirrored() && later.isMirrored();
        List<Lines> beforeSites = before.sites();
        List<Lines> afterSites = after.sites();
        Match total = new Match(before.total(), after.total());
        Noise noise =
                new Noise(before, after, !escapeAnalysis && later.capture().equals("jvm"));
        List<Change> totals = new ArrayList<>();
        List<Change> sites = new ArrayList<>();
        for (Measure measure : promotes ? List.of(Measure.ALLOCATED, Measure.PROMOTED) : List.of(Measure.ALLOCATED)) {
            totals.add(change(total, measure, noise, total));
            new Matching(noise, measure)
                    .match(beforeSites, afterSites).stream()
                            .map(match -> change(match, measure, noise, total))
                            .sorted(Comparator.comparingLong(change -> -Math.abs(change.bytes())))
                            .forEach(sites::add);
        }
        List<Change> changes = sites.stream().filter(Change::exceedsNoise).toList();
        List<Change> regressions = Stream.concat(changes.stream(), totals.stream())
                .filter(change -> failAbovePercent != null && change.fails(failAbovePercent))
                .toList();
        List<String> caveats = new ArrayList<>(sourceCaveats);
        if (!earlier.application().equals(later.application())) {
            caveats.add("The recordings are of different applications.");
        }
        if (!earlier.javaVersion().equals(later.javaVersion())
                || !earlier.flags().equals(later.flags())) {
            caveats.add("The Java version or the heap flags differ, so a change need not come from the code.");
        } else if (promotes && Noise.edenMismatch(before, after) > NOTABLE_EDEN_MISMATCH) {
            caveats.add("The JVM sized Eden differently in the two runs, so only large changes in promotion show;"
                    + " fix its size with -Xmn.");
        }
        double unseenBytes = Math.max(before.unseenPromotedBytes(), after.unseenPromotedBytes());
        if (promotes && unseenBytes > NOTABLE_UNSEEN_SHARE * total.largerBytes(Measure.PROMOTED)) {
            caveats.add("Some promoted objects were freed before the agent saw them, so only large changes in promotion"
                    + " show; record with a larger old generation.");
        }
        if (!promotes && !escapeAnalysis) {
            caveats.add("Promotion is not compared, since a run has no mirror.");
        }
        if (failAbovePercent != null) {
            blindSpot(sites, failAbovePercent).ifPresent(caveats::add);
        }
        return new Diff(earlier, later, escapeAnalysis, totals, changes, failAbovePercent, regressions, caveats);
    }

    /** A check that cannot see down to its limit says so. */
    private static Optional<String> blindSpot(List<Change> sites, double limitPercent) {
        return sites.stream()
                .filter(site -> site.measure() == Measure.ALLOCATED && site.matters() && site.beforeBytes() > 0)
                .max(Comparator.comparingLong(Change::beforeBytes))
                .map(largest -> 100.0 * largest.noiseBytes() / largest.beforeBytes())
                .filter(noisePercent -> noisePercent > limitPercent)
                .map(noisePercent ->
                        "Even at the largest site, noise hides a change of under " + (long) Math.ceil(noisePercent)
                                + "%; record more work, or sample more densely, as with sample=16k.");
    }

    private static Change change(Match match, Measure measure, Noise noise, Match total) {
        long beforeBytes = match.before().bytes(measure);
        return new Change(
                measure,
                match.named().site(),
                match.named().className(),
                match.before().count() > 0 ? match.before().site() : null,
                match.named().count(),
                beforeBytes,
                match.after().bytes(measure),
                (long) noise.bytes(match, measure),
                beforeBytes == 0 ? null : Math.round(1000.0 * match.changeBytes(measure) / beforeBytes) / 10.0,
                match.largerBytes(measure) >= Math.max(MATTERING_BYTES, MATTERING_SHARE * total.largerBytes(measure)));
    }
}
