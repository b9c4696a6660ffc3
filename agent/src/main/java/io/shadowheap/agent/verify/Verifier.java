package io.shadowheap.agent.verify;

import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Move;
import io.shadowheap.simulator.story.Story;
import io.shadowheap.simulator.textbook.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a run on a real JVM, then on the model, and compares them. The model takes from the JVM only its release and
 * the state in which the first step found it.
 */
public final class Verifier {
    private static final int OLDEST_JDK = 11;
    private static final int FIRST_JDK_WITHOUT_CMS = 14;

    /** Above this, references take 8 bytes. */
    private static final long LARGEST_HEAP_BYTES = 31 * Sizes.GIB;

    private static final long LARGEST_ARRAY_BYTES = Integer.MAX_VALUE;

    private Verifier() {}

    /**
     * Plays a run on a real JVM, and compares.
     *
     * @throws IOException if the JVM could not be started, or ended early
     */
    public static Verdict verify(Run asked, Jdk jdk) throws IOException, InterruptedException {
        Optional<String> obstacle = obstacle(asked, jdk);
        if (obstacle.isPresent()) {
            return verdict(asked, jdk, List.of(obstacle.get()), 0, List.of(), null, null);
        }
        List<String> notes = new ArrayList<>(asked.settings().caveats());
        if (asked.settings().heap().adaptiveSizing()) {
            notes.add("Adaptive sizing follows pause times, so it is off on both sides.");
        }
        Run run = asked.with(asked.settings().onJdk(jdk.release()).withFlags(List.of("-XX:-UseAdaptiveSizePolicy")));
        // Finds the scenario's mistakes before a JVM is started.
        Simulation.of(run);
        Performance real = Performance.of(run, jdk);
        Story story = Simulation.of(run, real.start());

        List<Moment> steady = story.moments().stream()
                .takeWhile(moment -> !dependsOnTiming(moment, run))
                .toList();
        List<Gc> model =
                steady.stream().map(Moment::gc).filter(Objects::nonNull).toList();
        boolean whole = steady.size() == story.moments().size();
        if (!whole) {
            notes.add("Compared only up to the first concurrent cycle, failed copy, or overflow of unequal objects:"
                    + " from there on, timing or the order of copying decides.");
        }
        List<Verdict.Pair> pairs = IntStream.range(
                        0, Math.max(model.size(), whole ? real.pauses().size() : 0))
                .mapToObj(index -> pair(
                        at(model, index),
                        at(real.pauses(), index),
                        Geometry.grown(run.settings().heap())))
                .toList();
        return verdict(
                run,
                jdk,
                notes,
                real.start().inheritedBytes(),
                pairs,
                whole ? story.completed() : null,
                whole ? real.completed() : null);
    }

    private static Optional<String> obstacle(Run run, Jdk jdk) {
        Settings settings = run.settings();
        HeapFlags heap = settings.heap();
        if (!settings.generational() || settings.ageRule() != Settings.AgeRule.SUMMED) {
            return Optional.of("No JVM works this way.");
        } else if (run.allSteps().anyMatch(Step.Load.class::isInstance)) {
            return Optional.of("Real classes cannot be given the sizes that a scenario gives them.");
        } else if (jdk.release() < OLDEST_JDK) {
            return Optional.of("Checking needs JDK " + OLDEST_JDK + " or later; choose one with --java.");
        } else if (heap.collector() == Collector.CMS && jdk.release() >= FIRST_JDK_WITHOUT_CMS) {
            return Optional.of("JDK " + jdk.release() + " has no CMS; choose JDK 11 with --java.");
        } else if (heap.collector() == Collector.G1 && heap.youngBytes() == 0) {
            return Optional.of("G1 sizes young by its pause times; fix the size with -Xmn.");
        } else if (heap.maxHeapBytes() > LARGEST_HEAP_BYTES
                || run.allocations().anyMatch(step -> step.sizeBytes() > LARGEST_ARRAY_BYTES)) {
            return Optional.of("Checking needs a heap of at most 31g, and objects under 2g.");
        }
        return Optional.empty();
    }

    private static boolean dependsOnTiming(Moment moment, Run run) {
        Gc gc = moment.gc();
        boolean copiesInKnownOrder = run.settings().heap().collector() == Collector.SERIAL;
        return moment.type() == Moment.Type.COLLECTOR
                || (gc != null && !copiesInKnownOrder && (gc.failed() || overflowsUnevenly(moment.moves())));
    }

    /** Whether objects of different sizes competed for the survivor space, so that their order mattered. */
    private static boolean overflowsUnevenly(List<Move> moves) {
        long sizes = moves.stream()
                .filter(move -> move.fate() == Fate.COPIED || move.fate() == Fate.OVERFLOWED)
                .map(move -> move.bytes() / move.objects())
                .distinct()
                .count();
        return sizes > 1 && moves.stream().anyMatch(move -> move.fate() == Fate.OVERFLOWED);
    }

    private static Verdict.Pair pair(@Nullable Gc model, @Nullable Pause real, Spaces capacity) {
        Spaces realAfter = real == null ? null : real.after();
        return new Verdict.Pair(
                model == null ? null : new Verdict.Side(model.kind(), model.after()),
                real == null ? null : new Verdict.Side(real.kind(), realAfter),
                model == null || realAfter == null ? null : gap(model.after(), realAfter, capacity));
    }

    private static double gap(Spaces model, Spaces real, Spaces capacity) {
        return Stream.<ToLongFunction<Spaces>>of(Spaces::eden, Spaces::survivor, Spaces::old)
                .mapToDouble(space -> Math.abs(space.applyAsLong(model) - space.applyAsLong(real))
                        / (double) Math.max(1, space.applyAsLong(capacity)))
                .max()
                .orElseThrow();
    }

    private static Verdict verdict(
            Run run,
            Jdk jdk,
            List<String> notes,
            long inheritedBytes,
            List<Verdict.Pair> pairs,
            @Nullable Boolean modelCompleted,
            @Nullable Boolean realCompleted) {
        Verdict.Result result;
        if (pairs.isEmpty() && modelCompleted == null) {
            result = Verdict.Result.UNCHECKED;
        } else if (pairs.stream().allMatch(Verdict.Pair::matches) && Objects.equals(modelCompleted, realCompleted)) {
            result = Verdict.Result.MATCHES;
        } else {
            result = Verdict.Result.DIFFERS;
        }
        return new Verdict(
                run.label(),
                jdk.release(),
                run.settings().flags(),
                result,
                notes,
                inheritedBytes,
                pairs,
                modelCompleted,
                realCompleted);
    }

    private static <T> @Nullable T at(List<T> list, int index) {
        return index < list.size() ? list.get(index) : null;
    }
}
