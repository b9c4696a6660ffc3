package io.shadowheap.agent.capture.jvm;

/**
 * The interval at which each thread's distance to its next sample was drawn. The JVM draws it at the thread's
 * last sample, which for a quiet thread may be many changes of the interval ago.
 */
final class Draws {
    static final int UNKNOWN = -1;

    private static final int SLOT_BITS = 12;
    private static final int PROBES = 4;

    /** A thread's hash above, its interval below: one word, so that threads which collide never mix their halves. */
    private final long[] slots = new long[(1 << SLOT_BITS) + PROBES];

    /** Notes a thread's new draw, and returns the interval of the one that has just run out. */
    int exchange(long thread, int intervalBytes) {
        long hash = thread * 0x9E3779B97F4A7C15L;
        long key = (hash >>> Integer.SIZE) | 1;
        int first = (int) (hash >>> (Long.SIZE - SLOT_BITS));
        int slot = first;
        while (slot < first + PROBES - 1 && slots[slot] != 0 && slots[slot] >>> Integer.SIZE != key) {
            slot++;
        }
        long last = slots[slot];
        slots[slot] = key << Integer.SIZE | intervalBytes;
        return last >>> Integer.SIZE == key ? (int) last : UNKNOWN;
    }
}
