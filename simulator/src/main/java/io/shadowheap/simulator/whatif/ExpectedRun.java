package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.demography.Pauses;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.snapshot.ShadowHeap;

/** The totals of one program in one heap. */
record ExpectedRun(double youngCollections, double fullCollections, double survivedBytes, double promotedBytes) {
    /** Longer runs are played at this length and scaled up. */
    private static final int MOST_COLLECTIONS = 500;

    static ExpectedRun of(Demography demography, Behaviour behaviour, Layout layout, boolean asRecorded) {
        RecordedProgram program = RecordedProgram.of(demography, behaviour, layout, asRecorded, MOST_COLLECTIONS);
        ExpectedHeap heap = new ExpectedHeap(layout, (double) demography.inheritedBytes());
        double stretch = program.stretch();
        heap.advanceTo(demography.countedBytes() / stretch, program);
        ShadowHeap end = heap.state();
        double fulls = end.collections().getOrDefault(CollectionKind.FULL, 0L) + heap.oldProgress(program);
        return new ExpectedRun(
                Math.rint(stretch * end.collections().getOrDefault(CollectionKind.YOUNG, 0L)),
                Math.floor(stretch * fulls),
                stretch * end.survivedBytes(),
                stretch * end.promotedBytes());
    }

    double gcSeconds(Demography demography, double fixedShare) {
        Pauses pauses = demography.pauses();
        return pauses.youngSeconds(youngCollections, survivedBytes + promotedBytes, fixedShare)
                + pauses.fullSeconds(fullCollections * demography.truth().liveBytes());
    }
}
