package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.HeapState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every collector's heap can do. */
abstract class Heap {
    final Parts parts;
    final Settings settings;
    final Journal journal;
    final ObjectGraph objects;
    final Eden eden;
    final Ages ages;
    final MethodArea classes;

    /** The concurrent cycle that is running, under a collector that has them. */
    @Nullable
    Cycle cycle;

    Heap(Parts parts, long edenBytes) {
        this.parts = parts;
        this.settings = parts.settings();
        this.journal = parts.journal();
        this.objects = parts.objects();
        this.eden = new Eden(parts, edenBytes);
        this.ages = new Ages(settings);
        this.classes = new MethodArea(settings);
    }

    /**
     * Finds room for an object, collecting as needed, and says where it was born.
     *
     * @param id {@link ObjectGraph#NONE} for garbage
     * @throws OutOfRoom if there is none
     */
    final Fate allocate(Tlab tlab, int label, long sizeBytes, int id) {
        if (eden.wakes(tlab)) {
            takeFirstTlab(tlab);
        }
        Fate fate = fitsTlabs(sizeBytes) && eden.allocateInTlab(tlab, label, sizeBytes, id)
                ? Fate.BORN
                : allocateOutsideTlab(new Request(label, sizeBytes, id));
        tlab.allocatedBytes += sizeBytes;
        return fate;
    }

    /**
     * A real thread makes small objects all the time, so it has a TLAB by the time that it makes a large one. Without
     * one, HotSpot would build a TLAB around the large object, and never consult PretenureSizeThreshold.
     */
    private void takeFirstTlab(Tlab tlab) {
        int fillerBytes = parts.start().fillerBytes();
        if (fillerBytes == 0) {
            eden.refill(tlab, 0);
        } else {
            allocate(tlab, journal.label("filler"), fillerBytes, ObjectGraph.NONE);
        }
    }

    /** An object that waits for room. */
    record Request(int label, long sizeBytes, int id) {}

    boolean fitsTlabs(long sizeBytes) {
        return true;
    }

    abstract Fate allocateOutsideTlab(Request request);

    /** Puts {@link Start}'s objects in old. */
    abstract void inherit();

    abstract void requestYoung();

    void requestFull() {
        collectFull(Cause.SYSTEM_GC);
    }

    abstract void collectFull(Cause cause);

    /** Runs a concurrent cycle to its end. */
    void requestCycle(Cause cause) {
        throw journal.mistake("only CMS and G1 collect old alone; use gc: full, or choose one of them in the flags");
    }

    /** The cheapest collection that unloads classes. */
    void collectClasses(Cause cause) {
        collectFull(cause);
    }

    /** Lets concurrent work advance while the program allocates this much. */
    final void elapse(long allocatedBytes) {
        if (cycle != null && cycle.elapse(allocatedBytes)) {
            endCycle();
        }
    }

    /** Ends the running cycle, if there is one. */
    final void endCycle() {
        Cycle ended = cycle;
        cycle = null;
        if (ended != null) {
            ended.end();
        }
    }

    abstract HeapState state();

    List<String> caveats() {
        return List.of();
    }

    /** Garbage outside Eden needs an entry in the graph too, since it stays until its space is collected. */
    final int idOf(Request request) {
        return request.id() == ObjectGraph.NONE ? objects.create(request.label(), request.sizeBytes()) : request.id();
    }

    final boolean allocateInEden(Request request) {
        return eden.allocate(request.label(), request.sizeBytes(), request.id());
    }

    final Journal.Begun beginPause(CollectionKind kind, Cause cause) {
        Journal.Begun begun = journal.begin(kind, cause, state());
        eden.retireTlabs();
        return begun;
    }

    final int inherited(long sizeBytes) {
        return objects.createPermanent(journal.label("the JVM's own"), sizeBytes);
    }

    final OutOfRoom heapIsFull(Request request) {
        return new OutOfRoom(
                "Java heap space",
                "Even after a thorough full collection, no space has room for " + Sizes.readable(request.sizeBytes())
                        + ": " + Sizes.readable(state().used().total()) + " is still reachable.");
    }
}
