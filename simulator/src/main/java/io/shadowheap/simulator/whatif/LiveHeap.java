package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import org.jspecify.annotations.Nullable;

/** A what-if heap that runs beside the real one, on the lifetimes known so far. Its totals never fall. */
public final class LiveHeap {
    private final HeapFlags flags;
    private @Nullable ExpectedHeap heap;

    public LiveHeap(HeapFlags flags) {
        this.flags = flags;
    }

    /** Runs on from where it stood to the end of this demography, with bounded work however far that is. */
    public ShadowHeap advance(Demography demography) {
        Layout layout = Layout.of(flags, demography).get(0);
        if (heap == null) {
            heap = new ExpectedHeap(layout, (double) demography.inheritedBytes());
        }
        heap.advanceTo(
                (double) demography.countedBytes(),
                RecordedProgram.of(
                        demography, new Readings(demography).likeliest(), layout, false, heap.countedBytes()));
        return heap.state();
    }
}
