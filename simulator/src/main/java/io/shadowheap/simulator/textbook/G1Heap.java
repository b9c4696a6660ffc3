package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.HeapState;
import io.shadowheap.simulator.story.Plural;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** G1's round: young collections, a marking cycle once old is large, then mixed collections. */
final class G1Heap extends Heap {
    private final long regionBytes;
    private final long heapBytes;
    private final Spaces capacity;
    private final boolean reclaimsEagerly;
    private final G1Old old;
    private final Regions survivors;
    private Ints stuck = new Ints();
    private @Nullable Cause markNext;
    private @Nullable Candidates candidates;
    private boolean mixesNext;
    private boolean hasCycled;

    G1Heap(Parts parts) {
        super(parts, parts.capacity().young());
        regionBytes = parts.flags().regionBytes();
        heapBytes = Geometry.heapBytes(parts.flags(), parts.flags().maxHeapBytes());
        capacity = parts.capacity();
        reclaimsEagerly = !parts.run().hasLinks();
        old = new G1Old(parts);
        survivors = new Regions(parts);
    }

    @Override
    void inherit() {
        for (long left = parts.start().inheritedBytes(); left > 0; left -= regionBytes) {
            old.add(inherited(Math.min(left, regionBytes)));
        }
        sizeEden();
    }

    @Override
    boolean fitsTlabs(long sizeBytes) {
        return !LargeObjects.isBornOld(settings.heap(), sizeBytes, 0, 0);
    }

    @Override
    Fate allocateOutsideTlab(Request request) {
        long sizeBytes = request.sizeBytes();
        boolean isHumongous = !fitsTlabs(sizeBytes);
        Cause marking = isHumongous ? needsMarking(sizeBytes) : null;
        if (marking != null) {
            markNext = marking;
            evacuate(new Cause("G1 Humongous Allocation", "A humongous object would make old large enough to mark."));
        }
        if (!attempt(request)) {
            evacuate(
                    isHumongous
                            ? new Cause("G1 Humongous Allocation", "Too few regions are free for a humongous object.")
                            : new Cause("G1 Evacuation Pause", "Eden's regions are full."));
            if (!attempt(request)) {
                collectFull(new Cause("G1 Compaction Pause", "The young collection freed too few regions."));
                if (!attempt(request)) {
                    collectFull(Cause.LAST_TRY);
                    if (!attempt(request)) {
                        throw heapIsFull(request);
                    }
                }
            }
        }
        return isHumongous ? Fate.BORN_HUMONGOUS : Fate.BORN;
    }

    private boolean attempt(Request request) {
        if (fitsTlabs(request.sizeBytes())) {
            return allocateInEden(request);
        }
        if (LargeObjects.footprintBytes(settings.heap(), request.sizeBytes()) > freeBytes()) {
            return false;
        }
        old.addHumongous(idOf(request));
        eden.setCapacity(Math.min(eden.capacityBytes(), edenFootprintBytes() + freeBytes()));
        return true;
    }

    @Override
    void requestYoung() {
        evacuate(Cause.YOUNG_ASKED);
    }

    private void evacuate(Cause cause) {
        List<Space> oldRegions = mixesNext && candidates != null ? candidates.next() : List.of();
        Journal.Begun begun = beginPause(oldRegions.isEmpty() ? CollectionKind.YOUNG : CollectionKind.MIXED, cause);
        boolean failed = copyLive(oldRegions);
        boolean startsMarking = markNext != null;
        if (reclaimsEagerly && cycle == null && old.freeHumongous(id -> !objects.isRooted(id)) > 0) {
            journal.explain("Dead humongous arrays of primitives are freed at once, without marking.");
        }
        sizeEden();
        if (failed) {
            journal.explain("Evacuation failed: no region was free for the copies.");
        } else {
            ages.adjust(capacity.survivor(), journal);
            advance(oldRegions.size());
        }
        journal.end(begun, state());
        if (failed) {
            collectFull(cause.afterFailure());
        } else if (startsMarking) {
            journal.event(
                    "G1 begins a marking cycle", "It starts from that pause, and runs beside the program.", state());
        }
        elapse(0);
    }

    /** Returns whether it ran out of regions. */
    private boolean copyLive(List<Space> oldRegions) {
        // The regions that are being emptied become free only afterwards.
        long roomBytes = freeBytes();
        Ints collected = eden.takeObjects();
        collected.addAll(survivors.take(survivors.all()));
        Ints collectedOld = old.regions.take(oldRegions);
        collected.addAll(collectedOld);
        Evacuation evacuation = new Evacuation(parts, ages, new Copies(roomBytes / regionBytes));
        evacuation.copyLive(collectedOld);
        stuck = evacuation.sweep(collected);
        if (!evacuation.failed()) {
            eden.clear();
        }
        return evacuation.failed();
    }

    /** Takes the next step in the round, at the end of a pause. */
    private void advance(int oldRegionsEmptied) {
        if (markNext != null) {
            cycle = new Cycle(parts, markNext, old.objects(), this::finish);
            hasCycled = true;
            markNext = null;
        } else if (candidates != null) {
            journal.explain(
                    mixesNext
                            ? "It also empties " + Plural.of(oldRegionsEmptied, "old region") + ", the deadest first. "
                                    + candidates.outlook()
                            : "This is the last young collection before the mixed ones.");
            mixesNext = candidates.areWorthwhile();
            candidates = mixesNext ? candidates : null;
        }
        markNext = needsMarking(0);
        if (markNext != null) {
            journal.explain(markNext.reason() + " The next young collection will start marking.");
        }
    }

    private @Nullable Cause needsMarking(long moreBytes) {
        long bytes = old.footprintBytes() + moreBytes;
        int percent = settings.tuning().g1Percent();
        if (cycle != null || candidates != null || bytes <= heapBytes / 100.0 * percent) {
            return null;
        }
        return new Cause(
                "Concurrent Mark Cycle",
                "Old takes " + bytes * 100 / heapBytes + "% of the heap, over InitiatingHeapOccupancyPercent ("
                        + percent + "%).");
    }

    @Override
    void requestCycle(Cause cause) {
        if (cycle == null) {
            forgetMarking();
            markNext = cause;
            evacuate(cause.and("G1 starts one in a young pause."));
        }
        endCycle();
    }

    @Override
    void collectClasses(Cause cause) {
        requestCycle(cause);
    }

    private void finish(Cycle ended) {
        Cause cause =
                ended.cause.because("Marking ends with two short pauses, remark and cleanup. It moves nothing, and"
                        + " frees only regions that are wholly dead.");
        Journal.Begun begun = journal.begin(CollectionKind.OLD, cause, state());
        Candidates found = new Candidates(old.cleanUp(ended), heapBytes);
        candidates = found.areWorthwhile() ? found : null;
        journal.explain(found.outlook());
        classes.unload(journal);
        sizeEden();
        journal.end(begun, state());
    }

    @Override
    void collectFull(Cause cause) {
        Journal.Begun begun = beginPause(CollectionKind.FULL, cause);
        Ints young = eden.takeObjects();
        young.addAll(survivors.take(survivors.all()));
        young.addAll(stuck);
        stuck = new Ints();
        old.compact(young);
        eden.clear();
        ages.clear();
        forgetMarking();
        classes.unload(journal);
        sizeEden();
        journal.end(begun, state());
    }

    private void forgetMarking() {
        markNext = null;
        cycle = null;
        candidates = null;
        mixesNext = false;
    }

    private void sizeEden() {
        long availableBytes = Math.max(0, edenFootprintBytes() + freeBytes());
        long wantedBytes = capacity.young() - survivors.count() * regionBytes;
        if (settings.heap().youngBytes() == 0) {
            wantedBytes = Math.min(
                    wantedBytes,
                    Sizes.alignDown(availableBytes - heapBytes / 100 * Geometry.G1_RESERVE_PERCENT, regionBytes));
        }
        eden.setCapacity(Math.max(edenFootprintBytes(), Math.min(availableBytes, Math.max(regionBytes, wantedBytes))));
    }

    private long edenFootprintBytes() {
        return Sizes.alignUp(eden.usedBytes(), regionBytes);
    }

    private long freeBytes() {
        return heapBytes - edenFootprintBytes() - survivors.count() * regionBytes - old.footprintBytes();
    }

    @Override
    HeapState state() {
        return new HeapState(
                new Spaces(eden.usedBytes(), survivors.usedBytes(), old.usedBytes()),
                new Spaces(eden.capacityBytes(), capacity.survivor(), Math.max(capacity.old(), old.footprintBytes())),
                ages.table(),
                ages.threshold(),
                Tenuring.targetBytes(settings.heap(), capacity.survivor()),
                null,
                old.humongousBytes(),
                classes.usedBytes(),
                "");
    }

    @Override
    List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (settings.heap().youngBytes() == 0) {
            caveats.add("A real G1 sizes young by its pause times. Here it is as large as G1 allows; -Xmn fixes it.");
        }
        if (hasCycled) {
            caveats.add("When a real marking cycle ends, and which regions follow it, depends on timing.");
        }
        return caveats;
    }

    /** Copies into the regions that were free when the pause began. */
    private final class Copies implements Evacuation.Destination {
        private long freeRegions;

        Copies(long freeRegions) {
            this.freeRegions = freeRegions;
        }

        @Override
        public boolean survivorFits(long sizeBytes) {
            if (!survivors.needsRegionFor(sizeBytes)) {
                return true;
            }
            // G1 gives a region up as soon as one object does not fit.
            survivors.close();
            return freeRegions > 0 && survivors.count() * regionBytes < capacity.survivor();
        }

        @Override
        public void addSurvivor(int id) {
            freeRegions -= survivors.needsRegionFor(objects.size(id)) ? 1 : 0;
            survivors.add(id);
        }

        @Override
        public boolean addOld(int id) {
            int needed = old.regions.needsRegionFor(objects.size(id)) ? 1 : 0;
            if (needed > freeRegions) {
                return false;
            }
            freeRegions -= needed;
            old.add(id);
            return true;
        }
    }
}
