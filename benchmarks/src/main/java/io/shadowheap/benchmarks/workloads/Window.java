package io.shadowheap.benchmarks.workloads;

import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps the latest items alive: a workload's mid-lived data. */
final class Window<T> {
    private final Deque<T> items = new ArrayDeque<>();
    private final int capacity;

    Window(int capacity) {
        this.capacity = capacity;
    }

    void add(T item) {
        if (items.size() == capacity) {
            items.removeFirst();
        }
        items.addLast(item);
    }

    T oldest() {
        return items.getFirst();
    }
}
