package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Gc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parallel's order of attempts and collections, with the sizes and the threshold that it starts with. */
final class ParallelHeap extends ContiguousHeap {
    ParallelHeap(Parts parts) {
        super(parts, new Space(parts, parts.capacity().old()));
    }

    @Override
    Fate allocateOutsideTlab(Request request) {
        if (allocateInEden(request)) {
            return Fate.BORN;
        }
        long sizeBytes = request.sizeBytes();
        boolean isLarge = LargeObjects.isBornOld(settings.heap(), sizeBytes, eden.capacityBytes(), eden.freeBytes());
        Fate fate = isLarge ? allocateInOld(request, true) : null;
        if (fate == null) {
            Cause cause = Cause.noRoom("Eden", sizeBytes, eden.freeBytes());
            if (!collect(cause) && sizeBytes > eden.freeBytes()) {
                collectFull(cause.because("The young collection made no room for the object."));
            }
            fate = attempt(request, isLarge);
        }
        if (fate == null) {
            collectFull(Cause.LAST_TRY);
            fate = attempt(request, isLarge);
        }
        if (fate == null) {
            throw heapIsFull(request);
        }
        return fate;
    }

    private @Nullable Fate attempt(Request request, boolean isLarge) {
        return allocateInEden(request) ? Fate.BORN : allocateInOld(request, isLarge);
    }

    @Override
    void requestYoung() {
        collect(Cause.YOUNG_ASKED);
    }

    /** Returns whether it came to a full collection. */
    private boolean collect(Cause cause) {
        if (!youngIsSafe()) {
            collectFull(refused(cause));
        } else if (!scavenge(cause)) {
            collectFull(cause.afterFailure());
        } else if (settings.heap().adaptiveSizing() && guarantee.expectedBytes() > old.freeBytes()) {
            collectFull(new Cause(
                    "Ergonomics",
                    "Old has " + Sizes.readable(old.freeBytes()) + " free and the next young collection may promote "
                            + Sizes.readable(guarantee.expectedBytes()) + ", so Parallel makes room now."));
        } else {
            return false;
        }
        return true;
    }

    private boolean scavenge(Cause cause) {
        Gc gc = collectYoung(cause);
        if (!gc.failed()) {
            guarantee.record(gc.promotedBytes());
        }
        return !gc.failed();
    }

    @Override
    void requestFull() {
        if (!parts.release().isReworked() && youngIsSafe()) {
            scavenge(Cause.SYSTEM_GC.and("Parallel runs a young one first."));
        }
        super.requestFull();
    }

    @Override
    void collectFull(Cause cause) {
        markAndCompact(cause, 0);
    }

    @Override
    void adjustThreshold() {
        // Parallel keeps no age table.
    }

    @Override
    List<String> caveats() {
        return settings.heap().adaptiveSizing()
                ? List.of("A real Parallel JVM resizes its spaces and moves its threshold by its pause times. Here they"
                        + " stay as they start; -XX:-UseAdaptiveSizePolicy holds the JVM's still too.")
                : List.of();
    }
}
