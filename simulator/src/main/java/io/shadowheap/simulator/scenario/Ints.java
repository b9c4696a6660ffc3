package io.shadowheap.simulator.scenario;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A growable list of ints, for the millions of slots and objects that would be too costly boxed. */
public final class Ints {
    private int[] values = new int[4];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[index];
    }

    /** Grows as needed, with zeros in any gap. */
    public void set(int index, int value) {
        if (index >= values.length) {
            values = Arrays.copyOf(values, Math.max(index + 1, 2 * values.length));
        }
        values[index] = value;
        size = Math.max(size, index + 1);
    }

    public void add(int value) {
        set(size, value);
    }

    public void addAll(Ints others) {
        others.forEach(this::add);
    }

    public int removeLast() {
        return values[--size];
    }

    public void forEach(IntConsumer action) {
        for (int index = 0; index < size; index++) {
            action.accept(values[index]);
        }
    }
}
