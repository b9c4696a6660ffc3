package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.demography.Pauses;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The totals of one program in one heap. */
record ExpectedRun(double youngCollections, double fullCollections, double survivedBytes, double promotedBytes) {
    /** Plays are added until they have this many collections between them, or are this many. */
    private static final int ENOUGH_COLLECTIONS = 400;

    private static final int MOST_PLAYS = 7;

    /**
     * The mean of plays whose collections fall at different moments. Where collections are few, one that meets much live
     * data can start nepotism that lasts, so a single play is a matter of luck.
     */
    static ExpectedRun mean(Demography demography, Behaviour behaviour, Layout layout, boolean asRecorded) {
        List<ExpectedRun> runs = new ArrayList<>();
        do {
            runs.add(of(demography, behaviour.with(behaviour.kinship(), runs.size()), layout, asRecorded));
        } while (runs.size() < MOST_PLAYS && runs.size() * runs.get(0).collections() < ENOUGH_COLLECTIONS);
        return new ExpectedRun(
                Math.rint(mean(runs, ExpectedRun::youngCollections)),
                Math.rint(mean(runs, ExpectedRun::fullCollections)),
                mean(runs, ExpectedRun::survivedBytes),
                mean(runs, ExpectedRun::promotedBytes));
    }

    private static double mean(List<ExpectedRun> runs, ToDoubleFunction<ExpectedRun> figure) {
        return runs.stream().mapToDouble(figure).average().orElseThrow();
    }

    private double collections() {
        return youngCollections + fullCollections;
    }

    static ExpectedRun of(Demography demography, Behaviour behaviour, Layout layout, boolean asRecorded) {
        RecordedProgram program = RecordedProgram.of(demography, behaviour, layout, asRecorded, 0);
        ExpectedHeap heap = new ExpectedHeap(layout, (double) demography.inheritedBytes());
        heap.advanceTo((double) demography.countedBytes(), program);
        ShadowHeap end = heap.state();
        return new ExpectedRun(
                Math.rint(heap.collections(CollectionKind.YOUNG)),
                Math.floor(heap.collections(CollectionKind.FULL) + program.stretch() * heap.oldProgress(program)),
                (double) end.survivedBytes(),
                (double) end.promotedBytes());
    }

    double gcSeconds(Demography demography, double fixedShare) {
        Pauses pauses = demography.pauses();
        return pauses.youngSeconds(youngCollections, survivedBytes + promotedBytes, fixedShare)
                + pauses.fullSeconds(fullCollections * demography.truth().liveBytes());
    }
}
