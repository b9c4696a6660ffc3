package io.shadowheap.agent.report;

import com.google.gson.annotations.SerializedName;
import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.CallTree;
import io.shadowheap.simulator.profile.Leaders;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Subject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code report --format json} prints, and what the page's views of it read. Scripts depend on these names.
 *
 * @param allocatedBytes what the capture counted, also where there is no {@code shadow}
 * @param measures those that can be known in this JVM; the others read 0
 * @param sites largest promoted bytes first, like {@code classes} and {@code stacks}
 */
public record JsonReport(
        Subject subject,
        long elapsedMillis,
        List<String> findings,
        List<String> caveats,
        long allocatedBytes,
        @Nullable ShadowHeap shadow,
        RealHeap real,
        List<Drift> drift,
        LeakEvidence leakEvidence,
        List<Leak> leaks,
        List<Hypothesis> hypotheses,
        List<AgeStep> survival,
        List<JsonRows.Held> nepotism,
        List<Measure> measures,
        List<JsonRows.Site> sites,
        List<JsonRows.Type> classes,
        List<JsonRows.Stack> stacks,
        CallTree callTree) {
    private static final int PAGE_ROWS = 400;
    private static final int PAGE_STACKS = 2000;

    /** What the list of leaks rests on; see {@link Leaks}. */
    public record LeakEvidence(
            boolean enough,
            long oldCollections,
            int oldCollectionsNeeded,
            @Nullable Long secondsUntilFull,
            String verdict) {}

    /** A {@link Leaks.Suspect}, under the report's names. */
    public record Leak(
            String site,
            @SerializedName("class") String className,
            long liveBytes,
            double bytesPerSecond,
            double standardError,
            long secondsUntilFull,
            long oldCollections,
            List<String> stack,
            List<Leaks.Point> growth) {
        static Leak of(Leaks.Suspect suspect) {
            return new Leak(
                    suspect.site(),
                    suspect.className(),
                    suspect.liveBytes(),
                    suspect.bytesPerSecond(),
                    suspect.standardError(),
                    suspect.secondsUntilFull(),
                    suspect.oldCollections(),
                    suspect.stack(),
                    suspect.growth());
        }
    }

    /** Takes what else a reader must know, about where the profile came from. */
    public static JsonReport of(Profile profile, List<String> sourceCaveats) {
        return of(profile, profile, sourceCaveats);
    }

    /** With only the leading rows, since the host pays for each answer to an open page. */
    public static JsonReport forLivePage(Profile profile) {
        return of(profile, Leaders.of(profile, PAGE_ROWS, PAGE_STACKS), List.of());
    }

    private static JsonReport of(Profile whole, Profile shown, List<String> sourceCaveats) {
        Snapshot snapshot = whole.snapshot();
        Leaks leaks = whole.leaks();
        return new JsonReport(
                snapshot.subject(),
                snapshot.elapsedMillis(),
                Findings.of(whole),
                Stream.concat(sourceCaveats.stream(), SnapshotCaveats.of(snapshot).stream())
                        .toList(),
                snapshot.allocatedBytes(),
                snapshot.shadow(),
                snapshot.real(),
                snapshot.drift(),
                new LeakEvidence(
                        leaks.hasEnoughEvidence(),
                        leaks.oldCollections(),
                        Leaks.OLD_COLLECTIONS_NEEDED,
                        leaks.secondsUntilFull(),
                        LeakText.verdict(whole)),
                leaks.suspects().stream().map(Leak::of).toList(),
                Hypothesis.of(whole),
                whole.survival(),
                Optional.ofNullable(whole.nepotism()).stream()
                        .flatMap(nepotism -> nepotism.sites().stream())
                        .map(JsonRows.Held::of)
                        .toList(),
                whole.measures(),
                shown.sites().stream().map(JsonRows.Site::of).toList(),
                shown.classes().stream().map(JsonRows.Type::of).toList(),
                shown.stacks().stream().map(JsonRows.Stack::of).toList(),
                shown.tree());
    }
}
