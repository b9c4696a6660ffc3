package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.DeadSpace;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.HeapState;
import java.util.List;

/** A heap without generations: when it is full, all of it is marked and compacted. It reports its space as old. */
final class OneSpaceHeap extends Heap {
    private final Space space;

    OneSpaceHeap(Parts parts) {
        super(parts, 0);
        space = new Space(parts, Geometry.heapBytes(parts.flags(), parts.flags().maxHeapBytes()));
    }

    @Override
    Fate allocateOutsideTlab(Request request) {
        if (!space.fits(request.sizeBytes())) {
            collectFull(Cause.noRoom("the heap", request.sizeBytes(), space.freeBytes()));
        }
        if (!space.fits(request.sizeBytes())) {
            throw heapIsFull(request);
        }
        space.add(idOf(request));
        return Fate.BORN_IN_ONE_SPACE;
    }

    @Override
    void inherit() {
        // No real JVM has this heap.
    }

    @Override
    void requestYoung() {
        collectFull(Cause.YOUNG_ASKED.and("With one space, every collection is a full one."));
    }

    @Override
    void collectFull(Cause cause) {
        Journal.Begun begun = beginPause(CollectionKind.FULL, cause);
        objects.trace();
        space.compact(DeadSpace.none());
        classes.unload(journal);
        journal.end(begun, state());
    }

    @Override
    HeapState state() {
        return new HeapState(
                new Spaces(0, 0, space.usedBytes()),
                new Spaces(0, 0, space.capacityBytes),
                ages.table(),
                0,
                0,
                null,
                0,
                classes.usedBytes(),
                "");
    }

    @Override
    List<String> caveats() {
        return List.of("The heap of one space is an illustration: no flag gives Serial such a heap.");
    }
}
