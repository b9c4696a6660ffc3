package io.shadowheap.agent.lifetimes;

import io.shadowheap.simulator.trace.Sample;
import java.util.Arrays;

/** The followed objects, oldest first, in one array: the host's collector has nothing of it to trace. */
final class Rows {
    /** The weak reference, or 0 for a row that is to be removed. */
    static final int HANDLE = 0;
    /** How many collections there had been before its birth. */
    static final int BORN_AT = 1;
    /** The number of the sweep that found it dead, or 0. */
    static final int DIED_IN = 2;

    static final int ID = 3;
    static final int ORIGIN = 4;
    /** Its kind for thinning, or {@link #LARGE}. */
    static final int KIND = 5;

    static final int SIZE = 6;
    static final int WEIGHT = 7;

    /** How many bytes had been allocated at its birth. */
    static final int BIRTH_BYTES = 8;

    /** The kind of an object that is in the trace from its birth. */
    static final int LARGE = -1;

    private static final int WIDTH = 9;

    private long[] cells = new long[256 * WIDTH];
    private int size;

    int size() {
        return size;
    }

    long get(int row, int column) {
        return cells[row * WIDTH + column];
    }

    void set(int row, int column, long value) {
        cells[row * WIDTH + column] = value;
    }

    Sample sample(int row) {
        return new Sample(
                get(row, ID), (int) get(row, ORIGIN), get(row, SIZE), get(row, WEIGHT), get(row, BIRTH_BYTES));
    }

    void reserve(int moreRows) {
        int needed = (size + moreRows) * WIDTH;
        if (needed > cells.length) {
            cells = Arrays.copyOf(cells, needed + needed / 2);
        }
    }

    /** Adds a blank row, for which there must be room. */
    int add() {
        Arrays.fill(cells, size * WIDTH, (size + 1) * WIDTH, 0);
        return size++;
    }

    /** Closes the gaps, from this row on, that rows without a handle leave. */
    void compact(int from) {
        int kept = from;
        for (int row = from; row < size; row++) {
            if (get(row, HANDLE) != 0) {
                System.arraycopy(cells, row * WIDTH, cells, kept++ * WIDTH, WIDTH);
            }
        }
        size = kept;
    }
}
