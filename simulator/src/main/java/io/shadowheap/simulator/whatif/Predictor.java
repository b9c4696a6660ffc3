package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.BadFlagException;
import io.shadowheap.simulator.rules.FlagReader;
import io.shadowheap.simulator.rules.FlagWriter;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Predicts one recorded run under other heap flags. Immutable, and the same demography gives the same answers. */
public final class Predictor {
    /** Hooks defeat escape analysis, which made programs allocate up to a fifth more. */
    private static final double WITHOUT_HOOKS = 0.8;

    private static final int CURVE_POINTS = 13;

    private final Demography demography;
    private final List<String> sourceCaveats;
    private final Behaviour likeliest;
    private final List<Behaviour> others;
    private final List<Behaviour> fewOthers;

    /** Takes sentences on where the demography came from, which go with every answer. */
    public Predictor(Demography demography, List<String> sourceCaveats) {
        this.demography = demography;
        this.sourceCaveats = sourceCaveats;
        Readings readings = new Readings(demography);
        likeliest = readings.likeliest();
        others = readings.others(false);
        fewOthers = readings.others(true);
    }

    Demography demography() {
        return demography;
    }

    /**
     * Applies flags, as pasted from a command line, to the recorded ones.
     *
     * @throws BadFlagException for a misspelt heap flag, an impossible heap or a collector that has no model
     */
    public static FlagReader.Result read(HeapFlags recorded, List<String> texts) {
        FlagReader.Result read = FlagReader.apply(recorded, texts);
        if (!read.flags().collector().isMirrored()) {
            throw new BadFlagException(
                    read.flags().collector().title() + " cannot be predicted; use Serial, Parallel or G1");
        }
        return read;
    }

    /** Answers for flags as {@link #read} takes them. */
    public Answer answer(List<String> texts) {
        FlagReader.Result read = read(demography.subject().flags(), texts);
        return new Answer(predict(read.flags()), demography.recorded(), caveats(read.flags()), read.ignored());
    }

    Prediction predict(HeapFlags flags) {
        return predict(flags, others);
    }

    /** Predictions for young generations from small to nearly the whole heap; their ranges are a little narrower. */
    public List<Prediction> curve(HeapFlags flags) {
        long unitBytes = Math.max(Sizes.MIB, flags.regionBytes());
        double mostBytes = Math.max((double) unitBytes, flags.maxHeapBytes() * 0.85);
        double leastBytes = Math.max(2.0 * unitBytes, mostBytes / 100);
        return IntStream.range(0, CURVE_POINTS)
                .mapToDouble(point -> leastBytes * Math.pow(mostBytes / leastBytes, point / (CURVE_POINTS - 1.0)))
                .mapToLong(bytes -> Sizes.alignDown(Math.round(bytes), unitBytes))
                .distinct()
                .mapToObj(bytes -> sketch(flags.withYoung(bytes, flags.survivorRatio())))
                .toList();
    }

    /** What the user should know before trusting a prediction for these flags, the serious first. */
    List<Caveat> caveats(HeapFlags flags) {
        HeapFlags recorded = demography.subject().flags();
        ExpectedRun replay = ExpectedRun.mean(
                demography, likeliest, Layout.of(recorded, demography).get(0), true);
        return Stream.concat(
                        Caveats.of(demography, replay, flags).stream(),
                        sourceCaveats.stream().map(text -> new Caveat(false, text)))
                .toList();
    }

    Prediction sketch(HeapFlags flags) {
        return predict(flags, fewOthers);
    }

    private Prediction predict(HeapFlags flags, List<Behaviour> doubts) {
        List<Layout> layouts = Layout.of(flags, demography);
        List<ExpectedRun> runs = new ArrayList<>();
        for (Layout layout : layouts) {
            runs.add(ExpectedRun.mean(demography, likeliest, layout, false));
            for (Behaviour other : layout.equals(layouts.get(0)) ? doubts : fewOthers) {
                runs.add(ExpectedRun.of(demography, other, layout, false));
            }
            if (demography.subject().capture().equals("sites")) {
                fewOthers.forEach(
                        other -> runs.add(ExpectedRun.of(demography, other.allocating(WITHOUT_HOOKS), layout, false)));
            }
        }
        // What two runs of one program differ by, and what no sample stands for.
        double marginBytes = 0.002 * demography.allocatedBytes();
        Estimate young = over(runs, ExpectedRun::youngCollections);
        return new Prediction(
                FlagWriter.write(flags),
                flags.maxHeapBytes() - layouts.get(0).capacity().old(),
                young.widened(1.04, 0.5).whole(),
                over(runs, ExpectedRun::fullCollections).widened(1.15, 0).whole(),
                over(runs, ExpectedRun::survivedBytes)
                        .widened(1.15, marginBytes)
                        .whole(),
                over(runs, ExpectedRun::promotedBytes)
                        .widened(1.15, marginBytes)
                        .whole(),
                gcSeconds(runs, flags),
                outOfMemory(layouts.get(0)));
    }

    private Estimate gcSeconds(List<ExpectedRun> runs, HeapFlags flags) {
        double fitted = demography.pauses().fixedShare();
        double[] seconds = runs.stream()
                .flatMapToDouble(run -> DoubleStream.of(fitted, fitted / 2, fitted + 0.2)
                        .map(share -> run.gcSeconds(demography, share)))
                .toArray();
        return Estimate.of(seconds)
                .widened(flags.collector() == demography.subject().flags().collector() ? 1.3 : 2.5, 0);
    }

    private Prediction.Risk outOfMemory(Layout layout) {
        double fullness = (double) demography.truth().liveBytes() / (double) layout.roomBytes();
        boolean isKnown = !demography.truth().fulls().isEmpty();
        return fullness > 1 && isKnown
                ? Prediction.Risk.LIKELY
                : fullness > 0.8 ? Prediction.Risk.POSSIBLE : Prediction.Risk.NO;
    }

    private static Estimate over(List<ExpectedRun> runs, ToDoubleFunction<ExpectedRun> figure) {
        return Estimate.of(runs.stream().mapToDouble(figure).toArray());
    }
}
