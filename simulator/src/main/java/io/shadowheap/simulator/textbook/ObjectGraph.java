package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.scenario.Limits;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Every object that a collection may have to look at, by number, with the roots and the references between them.
 * Unnamed garbage in Eden is not among them. Columns of ints keep ten million objects cheap.
 */
final class ObjectGraph {
    static final int NONE = -1;

    private static final int WORD_BYTES = 8;
    private static final int AGE = 0xf;
    private static final int ROOTED = 1 << 4;
    private static final int OLD = 1 << 5;
    private static final int LARGE = 1 << 6;
    private static final int VISITED = 1 << 7;
    private static final int LABEL_SHIFT = 8;

    private final Journal journal;
    private final Ints words = new Ints();
    private final Ints headers = new Ints();
    private final Ints freeIds = new Ints();
    private final Ints idsBySlot = new Ints();
    private final BitSet youngSlots = new BitSet();
    private final Map<Integer, Ints> references = new LinkedHashMap<>();
    private final BitSet reached = new BitSet();
    private final boolean hasLinks;
    private final Ints oldRanks = new Ints();
    private int nextOldRank;
    private int referenceCount;

    ObjectGraph(Journal journal, boolean hasLinks) {
        this.hasLinks = hasLinks;
        this.journal = journal;
    }

    int create(int label, long sizeBytes) {
        if (freeIds.isEmpty() && words.size() == Limits.OBJECTS) {
            throw journal.mistake(Limits.passed(Limits.OBJECTS, "objects in the heap"));
        }
        int id = freeIds.isEmpty() ? words.size() : freeIds.removeLast();
        words.set(id, (int) (sizeBytes / WORD_BYTES));
        headers.set(id, label << LABEL_SHIFT);
        return id;
    }

    /** An object that stays reachable without a slot. */
    int createPermanent(int label, long sizeBytes) {
        int id = create(label, sizeBytes);
        mark(id, ROOTED, true);
        return id;
    }

    void free(int id) {
        clearReferences(id);
        freeIds.add(id);
    }

    long size(int id) {
        return (long) words.get(id) * WORD_BYTES;
    }

    int label(int id) {
        return headers.get(id) >>> LABEL_SHIFT;
    }

    int age(int id) {
        return headers.get(id) & AGE;
    }

    void setAge(int id, int age) {
        headers.set(id, (headers.get(id) & ~AGE) | age);
    }

    boolean isOld(int id) {
        return has(id, OLD);
    }

    void makeOld(int id) {
        mark(id, OLD, true);
        if (hasLinks) {
            oldRanks.set(id, nextOldRank++);
        }
    }

    /** Rises with an old object's address, since compaction keeps their order. Kept only where there are links. */
    int oldRank(int id) {
        return oldRanks.get(id);
    }

    boolean isLarge(int id) {
        return has(id, LARGE);
    }

    void makeLarge(int id) {
        mark(id, LARGE, true);
    }

    /** A mark for the length of one evacuation. */
    boolean isVisited(int id) {
        return has(id, VISITED);
    }

    void setVisited(int id, boolean visited) {
        mark(id, VISITED, visited);
    }

    boolean isRooted(int id) {
        return has(id, ROOTED);
    }

    void hold(int slot, int id) {
        idsBySlot.set(slot, id);
        youngSlots.set(slot);
        mark(id, ROOTED, true);
    }

    void release(int slot) {
        mark(idsBySlot.get(slot), ROOTED, false);
        idsBySlot.set(slot, NONE);
    }

    /** In the order of their slots. */
    void forEachYoungRoot(IntConsumer action) {
        for (int slot = youngSlots.nextSetBit(0); slot >= 0; slot = youngSlots.nextSetBit(slot + 1)) {
            int id = idsBySlot.get(slot);
            if (id == NONE || isOld(id)) {
                youngSlots.clear(slot);
            } else {
                action.accept(id);
            }
        }
    }

    void link(int fromSlot, int toSlot) {
        if (++referenceCount > Limits.LINKS) {
            throw journal.mistake(Limits.passed(Limits.LINKS, "references in the heap"));
        }
        references.computeIfAbsent(idsBySlot.get(fromSlot), id -> new Ints()).add(idsBySlot.get(toSlot));
    }

    void unlink(int slot) {
        clearReferences(idsBySlot.get(slot));
    }

    void clearReferences(int id) {
        Ints removed = references.isEmpty() ? null : references.remove(id);
        referenceCount -= removed == null ? 0 : removed.size();
    }

    /** The objects that refer to others. */
    Set<Integer> holders() {
        return references.keySet();
    }

    @Nullable
    Ints references(int id) {
        return references.isEmpty() ? null : references.get(id);
    }

    /** Works out what the roots reach, for {@link #isLive}. */
    void trace() {
        reached.clear();
        Ints pending = new Ints();
        holders().stream().filter(this::isRooted).forEach(pending::add);
        while (!pending.isEmpty()) {
            Ints targets = references(pending.removeLast());
            for (int field = 0; targets != null && field < targets.size(); field++) {
                int target = targets.get(field);
                if (!isLive(target)) {
                    reached.set(target);
                    pending.add(target);
                }
            }
        }
        // A look-up in the map costs about as much as ten objects do.
        journal.visited(10L * references.size() + referenceCount);
    }

    /** As of the last {@link #trace}. */
    boolean isLive(int id) {
        return isRooted(id) || reached.get(id);
    }

    private boolean has(int id, int bit) {
        return (headers.get(id) & bit) != 0;
    }

    private void mark(int id, int bit, boolean on) {
        headers.set(id, on ? headers.get(id) | bit : headers.get(id) & ~bit);
    }
}
