package io.shadowheap.agent.stacks;

/** Non-zero longs to ints, with no object per entry for the host's collector to copy. */
final class LongIntMap {
    static final int ABSENT = Integer.MIN_VALUE;

    private long[] keys = new long[256];
    private int[] values = new int[256];
    private int size;

    int size() {
        return size;
    }

    int get(long key) {
        int slot = slot(keys, key);
        return keys[slot] == 0 ? ABSENT : values[slot];
    }

    /** Adds a key that is absent. */
    void add(long key, int value) {
        if (4 * (size + 1) > 3 * keys.length) {
            grow();
        }
        int slot = slot(keys, key);
        keys[slot] = key;
        values[slot] = value;
        size++;
    }

    private void grow() {
        long[] newKeys = new long[2 * keys.length];
        int[] newValues = new int[newKeys.length];
        for (int i = 0; i < keys.length; i++) {
            if (keys[i] != 0) {
                int slot = slot(newKeys, keys[i]);
                newKeys[slot] = keys[i];
                newValues[slot] = values[i];
            }
        }
        keys = newKeys;
        values = newValues;
    }

    private static int slot(long[] keys, long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
