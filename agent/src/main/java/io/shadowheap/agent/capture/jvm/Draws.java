package io.shadowheap.agent.capture.jvm;

/**
 * The interval at which each thread's distance to its next sample was drawn. The JVM draws it at the thread's
 * last sample, which for a quiet thread may be many changes of the interval ago.
 */
final class Draws {
    static final int UNKNOWN = -1;

    private static final int SLOT_BITS = 12;
    private static final int PROBES = 4;

    /** A thread's key above, its interval below: one word, so that threads which collide never mix their halves. */
    private final long[] slots = new long[(1 << SLOT_BITS) + PROBES];

    boolean knows(long thread) {
        int key = key(thread);
        return keyIn(slots[slot(key)]) == key;
    }

    /** Notes a thread's new draw, and returns the interval of the one that has just run out. */
    int exchange(long thread, int intervalBytes) {
        int key = key(thread);
        int slot = slot(key);
        long last = slots[slot];
        slots[slot] = (long) key << Integer.SIZE | intervalBytes;
        return keyIn(last) == key ? (int) last : UNKNOWN;
    }

    /** The key's own slot, a free one, or else one whose thread will be forgotten. */
    private int slot(int key) {
        int first = key >>> (Integer.SIZE - SLOT_BITS);
        int slot = first;
        while (slot < first + PROBES - 1 && slots[slot] != 0 && keyIn(slots[slot]) != key) {
            slot++;
        }
        return slot;
    }

    private static int key(long thread) {
        return keyIn(thread * 0x9E3779B97F4A7C15L) | 1;
    }

    private static int keyIn(long word) {
        return (int) (word >>> Integer.SIZE);
    }
}
