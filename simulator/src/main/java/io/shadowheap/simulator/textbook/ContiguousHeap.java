package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.DeadSpace;
import io.shadowheap.simulator.rules.PromotionGuarantee;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.HeapState;
import org.jspecify.annotations.Nullable;

/** Eden, two survivor spaces and old, each in one piece. Serial, Parallel and CMS differ in when they collect. */
abstract class ContiguousHeap extends Heap {
    final Space old;
    final PromotionGuarantee guarantee = new PromotionGuarantee();
    private final Spaces capacity;
    Space from;
    private int fromIndex;
    private long fullCollections;

    /** What a failed young collection left in the other survivor space. */
    private Ints stranded = new Ints();

    ContiguousHeap(Parts parts, Space old) {
        super(parts, parts.capacity().eden());
        this.capacity = parts.capacity();
        this.old = old;
        this.from = new Space(parts, capacity.survivor());
    }

    @Override
    final void inherit() {
        if (parts.start().inheritedBytes() > 0) {
            addOld(inherited(parts.start().inheritedBytes()));
        }
        for (Start.Earlier gc : parts.start().earlier()) {
            fullCollections += gc.kind() == CollectionKind.FULL ? 1 : 0;
            if (gc.kind() == CollectionKind.YOUNG || remembersFullCollections()) {
                guarantee.record(Math.max(0, gc.oldGrowthBytes()));
            }
        }
    }

    /** Whether old's growth in a full collection counts towards the promotion guarantee. */
    boolean remembersFullCollections() {
        return false;
    }

    /** Called after each young collection that succeeds. */
    void adjustThreshold() {
        ages.adjust(capacity.survivor(), journal);
    }

    final boolean youngIsSafe() {
        return guarantee.holds(old.freeBytes(), youngBytes());
    }

    final Cause refused(Cause cause) {
        return cause.and("The promotion guarantee fails: old has " + Sizes.readable(old.freeBytes())
                + " free, less than the " + Sizes.readable(guarantee.expectedBytes())
                + " that past promotions suggest and than the " + Sizes.readable(youngBytes())
                + " in young. So a full collection runs instead of a young one.");
    }

    /** Copies what is alive out of Eden and From. */
    final Gc collectYoung(Cause cause) {
        Journal.Begun begun = beginPause(CollectionKind.YOUNG, cause);
        if (old.freeBytes() < youngBytes()) {
            journal.explain("Old's " + Sizes.readable(old.freeBytes()) + " could not take all of young, but past"
                    + " promotions suggest only " + Sizes.readable(guarantee.expectedBytes())
                    + ", so the JVM risks it.");
        }
        Space to = new Space(parts, capacity.survivor());
        Evacuation evacuation = new Evacuation(parts, ages, destination(to));
        evacuation.copyLive(new Ints());
        Ints leftInEden = evacuation.sweep(eden.takeObjects());
        if (evacuation.failed() && parts.release().isReworked()) {
            stranded = to.objects();
            from.keepOnly(evacuation.sweep(from.objects()));
        } else {
            stranded = evacuation.sweep(from.objects());
            from = to;
            fromIndex = 1 - fromIndex;
        }
        if (evacuation.failed()) {
            eden.putBack(leftInEden);
            journal.explain(promotionFailure());
        } else {
            eden.clear();
            if (to.usedBytes() > 0) {
                journal.explain("The survivors are now in S" + fromIndex + ", which becomes From; S" + (1 - fromIndex)
                        + " is empty and becomes To.");
            }
            adjustThreshold();
        }
        return journal.end(begun, state());
    }

    String promotionFailure() {
        return "Promotion failed: old filled up in the middle of the copying.";
    }

    /** Marks the whole heap, then slides what is alive into old, and what old cannot take into Eden and From. */
    final void markAndCompact(Cause cause, int deadPercent) {
        Journal.Begun begun = beginPause(CollectionKind.FULL, cause);
        long oldBefore = old.usedBytes();
        objects.trace();
        old.compact(new DeadSpace(++fullCollections, old.capacityBytes, deadPercent));
        Ints young = eden.takeObjects();
        young.addAll(from.takeObjects());
        young.addAll(stranded);
        stranded = new Ints();
        eden.clear();
        ages.clear();
        compactYoung(young);
        classes.unload(journal);
        if (remembersFullCollections()) {
            guarantee.record(Math.max(0, old.usedBytes() - oldBefore));
        }
        journal.end(begun, state());
    }

    /** Once an object does not fit in a space, compaction moves on to the next for good. */
    private void compactYoung(Ints young) {
        boolean oldIsOpen = true;
        boolean edenIsOpen = true;
        for (int index = 0; index < young.size(); index++) {
            int id = young.get(index);
            if (!objects.isLive(id)) {
                parts.free(id, Fate.DIED);
                continue;
            }
            // The forwarding address overwrites the header, and with it the age.
            objects.setAge(id, 0);
            oldIsOpen = oldIsOpen && addOld(id);
            edenIsOpen = oldIsOpen || (edenIsOpen && eden.allocate(objects.label(id), objects.size(id), id));
            if (!edenIsOpen) {
                addToFrom(id);
            }
            parts.note(id, oldIsOpen ? Fate.TENURED : Fate.STAYED_YOUNG);
        }
    }

    /** Null if old has no room. */
    final @Nullable Fate allocateInOld(Request request, boolean isLarge) {
        if (!old.fits(request.sizeBytes())) {
            return null;
        }
        int id = idOf(request);
        if (isLarge) {
            objects.makeLarge(id);
        }
        addOld(id);
        return isLarge ? Fate.BORN_LARGE : Fate.BORN_OLD;
    }

    final void addToFrom(int id) {
        from.add(id);
        ages.add(0, objects.size(id));
    }

    @Override
    final HeapState state() {
        return new HeapState(
                new Spaces(eden.usedBytes(), from.usedBytes(), old.usedBytes()),
                capacity,
                ages.table(),
                ages.threshold(),
                Tenuring.targetBytes(settings.heap(), capacity.survivor()),
                fromIndex,
                old.largeBytes(),
                classes.usedBytes(),
                old.map());
    }

    private long youngBytes() {
        return eden.usedBytes() + from.usedBytes();
    }

    private boolean addOld(int id) {
        boolean fits = old.fits(objects.size(id));
        if (fits) {
            objects.makeOld(id);
            old.add(id);
        }
        return fits;
    }

    private Evacuation.Destination destination(Space to) {
        return new Evacuation.Destination() {
            @Override
            public boolean survivorFits(long sizeBytes) {
                return to.fits(sizeBytes);
            }

            @Override
            public void addSurvivor(int id) {
                to.add(id);
            }

            @Override
            public boolean addOld(int id) {
                return ContiguousHeap.this.addOld(id);
            }
        };
    }
}
