package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Gc;
import org.jspecify.annotations.Nullable;

/** Serial's order of attempts and collections, as in genCollectedHeap.cpp and, from JDK 23, serialHeap.cpp. */
class SerialHeap extends ContiguousHeap {
    /** Before JDK 23, a young collection that leaves old less room than this is followed by a full one. */
    private static final int OLD_IS_FULL_BYTES = 10_000;

    private final boolean reworked;

    /** The last full collection could not empty Eden, so old takes new objects, and before JDK 23 From does too. */
    private boolean desperate;

    SerialHeap(Parts parts) {
        this(parts, new Space(parts, parts.capacity().old()));
    }

    SerialHeap(Parts parts, Space old) {
        super(parts, old);
        reworked = parts.release().isReworked() && settings.heap().collector() == Collector.SERIAL;
    }

    @Override
    final Fate allocateOutsideTlab(Request request) {
        long sizeBytes = request.sizeBytes();
        boolean pretenured = LargeObjects.isPretenured(settings.heap(), sizeBytes);
        boolean isLarge = pretenured || LargeObjects.isBornOld(settings.heap(), sizeBytes, eden.capacityBytes(), 0);
        Fate fate = attempt(request, isLarge, isLarge || desperate);
        if (fate == null) {
            Cause cause = isLarge
                    ? Cause.noRoom("old", sizeBytes, old.freeBytes())
                    : Cause.noRoom("Eden", sizeBytes, eden.freeBytes());
            if (pretenured) {
                collectFull(cause);
            } else {
                collect(cause, sizeBytes);
            }
            fate = attempt(request, isLarge, true);
        }
        if (fate == null) {
            collectFull(Cause.LAST_TRY, 0);
            fate = attempt(request, isLarge, true);
        }
        if (fate == null) {
            throw heapIsFull(request);
        }
        return fate;
    }

    private @Nullable Fate attempt(Request request, boolean isLarge, boolean mayBeOld) {
        if (!isLarge && allocateInEden(request)) {
            return Fate.BORN;
        }
        if (!isLarge && desperate && !reworked && from.fits(request.sizeBytes())) {
            addToFrom(idOf(request));
            return Fate.BORN_IN_SURVIVOR;
        }
        return mayBeOld ? allocateInOld(request, isLarge) : null;
    }

    @Override
    final void requestYoung() {
        collect(Cause.YOUNG_ASKED, 0);
    }

    private void collect(Cause cause, long wantedBytes) {
        if (desperate && !reworked) {
            collectFull(cause.and("The last full collection could not empty Eden, so a young one is not tried."));
        } else if (!youngIsSafe()) {
            Cause refused = refused(cause);
            if (!reworked) {
                // The refused collection counts as one that promoted nothing.
                guarantee.record(0);
            }
            collectFull(refused);
        } else {
            afterYoung(collectYoung(cause), cause, wantedBytes);
        }
    }

    private void afterYoung(Gc gc, Cause cause, long wantedBytes) {
        desperate = false;
        if (!gc.failed() || !reworked) {
            guarantee.record(gc.promotedBytes());
        }
        if (gc.failed()) {
            collectFull(cause.afterFailure());
        } else if (!reworked && wantedBytes > eden.freeBytes()) {
            collectFull(cause.because("The young collection made no room for an object that is larger than Eden."));
        } else if (!reworked && old.freeBytes() < OLD_IS_FULL_BYTES) {
            collectFull(cause.because("The young collection left old all but full."));
        } else {
            youngSucceeded();
        }
    }

    void youngSucceeded() {}

    @Override
    final void collectFull(Cause cause) {
        collectFull(cause, settings.tuning().deadPercent());
    }

    void collectFull(Cause cause, int deadPercent) {
        markAndCompact(cause, deadPercent);
        desperate = eden.usedBytes() > 0 && (reworked || !youngIsSafe());
    }

    @Override
    final boolean remembersFullCollections() {
        return reworked;
    }
}
