package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.scenario.Mutator;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.story.Fate;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Does a script's acts on a simulated heap, and tells the journal of them. */
final class Program implements Mutator {
    private final Heap heap;
    private final Journal journal;
    private final ObjectGraph objects;
    private final IdentityHashMap<Step.Allocate, Site> sites = new IdentityHashMap<>();
    private @Nullable Site lastSite;
    private long heapBytes;
    private long stackBytes;

    /** What an allocation step needs, looked up once. */
    private record Site(Step.Allocate step, int label, Tlab tlab, boolean onStack) {}

    Program(Heap heap) {
        this.heap = heap;
        this.journal = heap.journal;
        this.objects = heap.objects;
    }

    long heapBytes() {
        return heapBytes;
    }

    long stackBytes() {
        return stackBytes;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A repeat hands over the same step each time.
    public void allocate(Step.Allocate step, int slot) {
        Site site = lastSite != null && lastSite.step() == step ? lastSite : site(step);
        long sizeBytes = step.sizeBytes();
        if (site.onStack()) {
            stackBytes += sizeBytes;
            journal.born(site.label(), sizeBytes, Fate.ON_STACK);
            return;
        }
        int id = slot == NO_SLOT ? ObjectGraph.NONE : objects.create(site.label(), sizeBytes);
        Fate fate = heap.allocate(site.tlab(), site.label(), sizeBytes, id);
        if (slot != NO_SLOT) {
            objects.hold(slot, id);
        }
        journal.born(site.label(), sizeBytes, fate);
        heapBytes += sizeBytes;
        heap.elapse(sizeBytes);
    }

    private Site site(Step.Allocate step) {
        Site site = sites.get(step);
        if (site == null) {
            boolean onStack = step.fitsTheStack() && heap.settings.tuning().escapeAnalysis();
            site = new Site(step, journal.label(step.name()), heap.eden.tlab(step.thread()), onStack);
            sites.put(step, site);
        }
        lastSite = site;
        return site;
    }

    @Override
    public void release(int slot) {
        objects.release(slot);
    }

    @Override
    public void link(int fromSlot, int field, int toSlot) {
        objects.link(fromSlot, toSlot);
    }

    @Override
    public void unlink(int slot) {
        objects.unlink(slot);
    }

    @Override
    public void collect(Step.Collect step) {
        int fillerBytes = heap.parts.start().fillerBytes();
        if (step.kind() == CollectionKind.FULL) {
            heap.requestFull();
        } else if (step.kind() == CollectionKind.OLD) {
            heap.requestCycle(Cause.asked("an old"));
        } else if (fillerBytes == 0) {
            heap.requestYoung();
        } else {
            Tlab tlab = heap.eden.tlab(Step.Allocate.MAIN_THREAD);
            int label = journal.label("filler");
            for (int before = journal.collections(); journal.collections() == before; ) {
                heap.allocate(tlab, label, fillerBytes, ObjectGraph.NONE);
            }
        }
    }

    @Override
    public void load(Step.Load step) {
        heap.classes.load(step, heap);
    }

    @Override
    public void releaseLoader(String name) {
        heap.classes.release(name);
    }

    @Override
    public void begin(Step step) {
        if (step instanceof Step.Say say) {
            journal.remark(say, heap.state());
        } else {
            journal.running(step);
        }
    }

    @Override
    public void end(Step step) {
        journal.endActivity(heap.state());
    }
}
