package io.shadowheap.benchmarks.workloads;

import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps the latest items alive: a workload's mid-lived data. */
public final class Window<T> {
    private final Deque<T> items = new ArrayDeque<>();
    private final int capacity;

    public Window(int capacity) {
        this.capacity = capacity;
    }

    public void add(T item) {
        if (items.size() == capacity) {
            items.removeFirst();
        }
        items.addLast(item);
    }

    public T oldest() {
        return items.getFirst();
    }
}
