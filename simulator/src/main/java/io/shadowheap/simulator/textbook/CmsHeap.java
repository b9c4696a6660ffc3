package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import java.util.List;

/** Serial's young generation over an old one that is swept while the program runs, and compacted only in need. */
final class CmsHeap extends SerialHeap {
    private final FreeListSpace freeList;
    private boolean hasCycled;

    CmsHeap(Parts parts, FreeListSpace old) {
        super(parts, old);
        this.freeList = old;
    }

    @Override
    void youngSucceeded() {
        int percent = settings.tuning().cmsPercent();
        if (cycle == null && old.usedBytes() * 100 > old.capacityBytes * percent) {
            begin(new Cause(
                    "CMS Initial Mark",
                    "Old is " + old.usedBytes() * 100 / old.capacityBytes
                            + "% full, over CMSInitiatingOccupancyFraction (" + percent + "%)."));
            elapse(0);
        }
    }

    @Override
    void requestCycle(Cause cause) {
        if (cycle == null) {
            begin(cause);
        }
        endCycle();
    }

    @Override
    void collectClasses(Cause cause) {
        requestCycle(cause);
    }

    private void begin(Cause cause) {
        journal.event(
                "CMS begins a cycle",
                cause.reason() + " Initial mark stops the world briefly; then marking runs beside the program.",
                state());
        hasCycled = true;
        cycle = new Cycle(parts, cause, List.of(old.objects()), this::finish);
    }

    private void finish(Cycle ended) {
        Cause cause = ended.cause.because("Remark stops the world briefly; then the sweep runs beside the program.");
        Journal.Begun begun = journal.begin(CollectionKind.OLD, cause, state());
        ended.remark();
        freeList.sweep(ended::foundDead);
        old.objects().forEach(id -> parts.note(id, ended.survivor(id)));
        journal.explain("Nothing moves, so old has " + freeList.describeGaps() + ".");
        classes.unload(journal);
        journal.end(begun, state());
    }

    @Override
    void collectFull(Cause cause, int deadPercent) {
        boolean interrupts = cycle != null && !cause.equals(Cause.SYSTEM_GC);
        cycle = null;
        super.collectFull(
                interrupts
                        ? new Cause("concurrent mode failure", cause.reason())
                                .and("Concurrent mode failure: the running cycle is too late, and is abandoned.")
                        : cause,
                0);
    }

    @Override
    String promotionFailure() {
        return "Promotion failed: no gap is large enough. Old has " + freeList.describeGaps() + ".";
    }

    @Override
    List<String> caveats() {
        return hasCycled
                ? List.of("CMS's cycles and fragmentation are an illustration: a real cycle's start and length depend"
                        + " on timing, and its free lists are more elaborate.")
                : List.of();
    }
}
