package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.DeadSpace;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.HeapState;

/** A space whose objects lie side by side, so that all its free room is in one piece. */
class Space {
    final Parts parts;
    final long capacityBytes;

    private Ints ids = new Ints();
    private long usedBytes;
    private long largeBytes;

    Space(Parts parts, long capacityBytes) {
        this.parts = parts;
        this.capacityBytes = capacityBytes;
    }

    final long usedBytes() {
        return usedBytes;
    }

    final long freeBytes() {
        return capacityBytes - usedBytes;
    }

    final long largeBytes() {
        return largeBytes;
    }

    boolean fits(long sizeBytes) {
        return sizeBytes <= freeBytes();
    }

    void add(int id) {
        long sizeBytes = parts.objects().size(id);
        ids.add(id);
        usedBytes += sizeBytes;
        largeBytes += parts.objects().isLarge(id) ? sizeBytes : 0;
    }

    final Ints objects() {
        return ids;
    }

    /** Forgets the other objects. Their room stays used. */
    final void keepOnly(Ints kept) {
        ids = kept;
    }

    /** Empties the space, and returns what it held. */
    Ints takeObjects() {
        Ints taken = ids;
        ids = new Ints();
        usedBytes = 0;
        largeBytes = 0;
        return taken;
    }

    /** Frees the dead and slides the rest down. The graph must have been traced. */
    final void compact(DeadSpace deadSpace) {
        ObjectGraph objects = parts.objects();
        Ints before = takeObjects();
        for (int index = 0; index < before.size(); ) {
            int end = index;
            long deadBytes = 0;
            while (end < before.size() && !objects.isLive(before.get(end))) {
                deadBytes += objects.size(before.get(end++));
            }
            if (end == index) {
                keep(before.get(index++), Fate.COMPACTED);
            }
            for (boolean left = deadBytes > 0 && deadSpace.leaves(deadBytes); index < end; index++) {
                if (left) {
                    objects.clearReferences(before.get(index));
                    keep(before.get(index), Fate.LEFT);
                } else {
                    parts.free(before.get(index), Fate.FREED);
                }
            }
        }
    }

    /** See {@link HeapState#oldMap}. */
    String map() {
        return "";
    }

    private void keep(int id, Fate fate) {
        parts.note(id, fate);
        add(id);
    }
}
