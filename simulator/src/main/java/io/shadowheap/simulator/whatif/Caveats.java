package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what stands between a demography and a sure prediction. */
final class Caveats {
    static final int ENOUGH_COLLECTIONS = 10;

    private static final double COUNT_TOLERANCE = 0.1;
    private static final double PROMOTION_TOLERANCE = 0.25;
    private static final double UNSTEADY_FACTOR = 2.5;

    private Caveats() {}

    static List<Caveat> of(Demography demography, ExpectedRun replay, HeapFlags flags) {
        List<Caveat> caveats = new ArrayList<>();
        long collections = demography.recorded().youngCollections();
        if (collections < ENOUGH_COLLECTIONS) {
            caveats.add(new Caveat(
                    true,
                    "The run has too few young collections to predict from: " + collections + ", where "
                            + ENOUGH_COLLECTIONS + " are needed. Watch it for longer."));
        } else {
            unsteadiness(demography.apparent().stretches()).ifPresent(caveats::add);
            caveats.add(replayed(demography, replay));
        }
        if (demography.truth().fulls().size() < Readings.ENOUGH_FULLS) {
            caveats.add(new Caveat(
                    false,
                    "The ranges are wide, since only full collections show true lifetimes and the run has too few."
                            + " Running probe would narrow them, but pauses the application."));
        }
        if (demography.subject().capture().equals("sites")) {
            caveats.add(new Caveat(
                    false,
                    "The hooks of capture=sites make a program allocate more, so the ranges are widened"
                            + " to cover it without them. capture=jvm would narrow them."));
        }
        if (Layout.of(flags, demography).size() > 1) {
            caveats.add(new Caveat(
                    false,
                    flags.collector().title()
                            + " would choose its own sizes, so the ranges cover all that it might choose."));
        }
        if (flags.collector() != demography.subject().flags().collector()) {
            caveats.add(new Caveat(
                    false,
                    "GC time is fitted from the pauses of "
                            + demography.subject().flags().collector().title() + ", so it is rough for "
                            + flags.collector().title() + "."));
        }
        return caveats.stream()
                .sorted(Comparator.comparing(caveat -> !caveat.serious()))
                .toList();
    }

    private static Caveat replayed(Demography demography, ExpectedRun replay) {
        Demography.Recorded real = demography.recorded();
        boolean misses = Math.abs(replay.youngCollections() - real.youngCollections())
                        > Math.max(2, COUNT_TOLERANCE * real.youngCollections())
                || Math.abs(replay.promotedBytes() - real.promotedBytes())
                        > Math.max(PROMOTION_TOLERANCE * real.promotedBytes(), 0.005 * demography.allocatedBytes());
        return new Caveat(
                misses,
                (misses
                                ? "Do not rely on these figures: a replay of the recorded settings misses the real run, with "
                                : "A replay of the recorded settings matches the real run, with ")
                        + Math.round(replay.youngCollections()) + " young collections for " + real.youngCollections()
                        + " and "
                        + Sizes.readable(replay.promotedBytes()) + " promoted for "
                        + Sizes.readable(real.promotedBytes()) + ".");
    }

    /** Compares the thirds of the run, by their medians so that neither warm-up nor a burst counts. */
    private static Optional<Caveat> unsteadiness(List<Demography.Stretch> stretches) {
        List<Double> rates = IntStream.range(1, stretches.size())
                .mapToObj(i -> stretches.get(i).survivedBytes()
                        / (double) Math.max(
                                1,
                                stretches.get(i).endBytes()
                                        - stretches.get(i - 1).endBytes()))
                .toList();
        int third = rates.size() / 3;
        if (third < 3) {
            return Optional.empty();
        }
        double[] medians = IntStream.range(0, 3)
                .mapToDouble(part -> rates.subList(part * third, (part + 1) * third).stream()
                        .sorted()
                        .toList()
                        .get(third / 2))
                .sorted()
                .toArray();
        return medians[2] > UNSTEADY_FACTOR * medians[0] + 0.02
                ? Optional.of(new Caveat(
                        true,
                        "The run is too unsteady to predict from: " + Math.round(100 * medians[0])
                                + "% of Eden survives in one third of it and " + Math.round(100 * medians[2])
                                + "% in another. Record a stretch of steady load."))
                : Optional.empty();
    }
}
