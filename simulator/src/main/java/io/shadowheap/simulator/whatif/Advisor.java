package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.FlagReader;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.Tenuring;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for better flags for the same collector and {@code -Xmx}. */
public final class Advisor {
    /** Old keeps this many times the live data, and at least this share of the heap. */
    private static final double OLD_ROOM = 1.5;

    private static final double LEAST_OLD_SHARE = 0.15;

    /** Less than this share of allocation is not worth a restart, in bytes promoted or in bytes spared. */
    private static final double NEGLIGIBLE_SHARE = 0.002;

    private static final int[] SURVIVOR_RATIOS = {8, 6, 4, 3, 2, 1};
    private static final double[] YOUNG_SHARES = {0.25, 0.4, 0.55, 0.7, 0.85, 1};
    private static final int ROOMY_TARGET_PERCENT = 90;

    private final Predictor predictor;
    private final Demography demography;
    private final HeapFlags today;
    private final Prediction unchanged;

    private record Candidate(List<String> words, HeapFlags flags, Prediction sketch) {
        /** Once survivors overflow nepotism can return, so the worst case counts as much as the likely one. */
        double promotedBytes() {
            return (sketch.promotedBytes().estimate() + sketch.promotedBytes().high()) / 2;
        }
    }

    private Advisor(Predictor predictor) {
        this.predictor = predictor;
        demography = predictor.demography();
        today = demography.subject().flags();
        unchanged = predictor.predict(today);
    }

    public static Advice advise(Predictor predictor) {
        return new Advisor(predictor).advise();
    }

    private Advice advise() {
        double promotedBytes = unchanged.promotedBytes().estimate();
        double negligibleBytes = NEGLIGIBLE_SHARE * demography.allocatedBytes();
        if (demography.recorded().youngCollections() < Caveats.ENOUGH_COLLECTIONS) {
            return nothing("There have been too few collections to tell whether anything is worth changing.");
        }
        if (Math.max(promotedBytes, (double) demography.recorded().promotedBytes()) <= negligibleBytes) {
            return nothing("Nothing is worth changing: next to nothing is promoted.");
        }
        List<Candidate> candidates = candidates();
        double leastBytes =
                candidates.stream().mapToDouble(Candidate::promotedBytes).min().orElse(0);
        return candidates.stream()
                .filter(candidate -> candidate.promotedBytes() <= leastBytes * 1.1 + negligibleBytes / 4)
                .min(Comparator.comparingDouble(
                        candidate -> candidate.sketch().gcSeconds().estimate()))
                .filter(best -> best.sketch().promotedBytes().estimate()
                        < Math.min(0.75 * promotedBytes, promotedBytes - negligibleBytes))
                .map(this::recommend)
                .orElseGet(
                        () -> nothing(
                                "Nothing is worth changing within -Xmx" + Sizes.flag(today.maxHeapBytes())
                                        + ": no young generation that leaves room for the live data promotes much less, for no more GC time."));
    }

    /** All that leave room for the live data and should not take longer. */
    private List<Candidate> candidates() {
        double oldBytes = Math.max(OLD_ROOM * demography.truth().liveBytes(), LEAST_OLD_SHARE * today.maxHeapBytes());
        // G1 copies into free regions, so its survivors need room twice.
        double mostBytes = (today.maxHeapBytes() - oldBytes) * (today.collector() == Collector.G1 ? 0.75 : 1);
        long unitBytes = Math.max(today.regionBytes(), today.maxHeapBytes() < Sizes.GIB ? Sizes.MIB : 16 * Sizes.MIB);
        List<Candidate> candidates = new ArrayList<>();
        for (double share : YOUNG_SHARES) {
            long youngBytes = Sizes.alignDown((long) (mostBytes * share), unitBytes);
            for (int ratio : youngBytes < 4 * unitBytes ? new int[0] : SURVIVOR_RATIOS) {
                if (today.collector() != Collector.G1 || ratio > 1) {
                    candidates.add(candidate(youngBytes, ratio));
                }
            }
        }
        candidates.removeIf(candidate -> candidate.sketch().gcSeconds().estimate()
                        > unchanged.gcSeconds().estimate()
                || candidate.sketch().outOfMemory() != Prediction.Risk.NO);
        return candidates;
    }

    private Candidate candidate(long youngBytes, int survivorRatio) {
        List<String> words = new ArrayList<>();
        if (today.initialHeapBytes() < today.maxHeapBytes()) {
            words.add("-Xms" + Sizes.flag(today.maxHeapBytes()));
        }
        words.add("-Xmn" + Sizes.flag(youngBytes));
        words.add("-XX:SurvivorRatio=" + survivorRatio);
        if (today.collector() != Collector.PARALLEL && today.targetSurvivorRatio() < ROOMY_TARGET_PERCENT) {
            words.add("-XX:TargetSurvivorRatio=" + ROOMY_TARGET_PERCENT);
        }
        if (today.maxTenuringThreshold() < Tenuring.MAX_AGE) {
            words.add("-XX:MaxTenuringThreshold=" + Tenuring.MAX_AGE);
        }
        if (today.adaptiveSizing()) {
            words.add("-XX:-UseAdaptiveSizePolicy");
        }
        HeapFlags flags = FlagReader.apply(today, words).flags();
        return new Candidate(List.copyOf(words), flags, predictor.sketch(flags));
    }

    private Advice recommend(Candidate best) {
        Prediction expected = predictor.predict(best.flags());
        Spaces spaces = Geometry.grown(best.flags());
        String reason = "Objects are promoted before they have had time to die; with "
                + Sizes.readable(spaces.eden()) + " of Eden and survivor spaces of "
                + Sizes.readable(spaces.survivor())
                + " more of them die young, and old keeps " + Sizes.readable(spaces.old()) + " for "
                + (demography.truth().fulls().isEmpty() ? "at most " : "")
                + Sizes.readable(demography.truth().liveBytes()) + " of live data.";
        return new Advice(best.words(), reason, tradeOff(), expected, unchanged, predictor.caveats(best.flags()));
    }

    private @Nullable String tradeOff() {
        if (today.collector() == Collector.G1) {
            return "With a fixed young size G1 can no longer shrink it to meet MaxGCPauseMillis, so single pauses may"
                    + " be longer.";
        }
        return today.adaptiveSizing() ? "With fixed sizes Parallel no longer adapts them when the load changes." : null;
    }

    private Advice nothing(String reason) {
        return new Advice(List.of(), reason, null, unchanged, unchanged, predictor.caveats(today));
    }
}
