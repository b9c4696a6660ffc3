package io.shadowheap.simulator.demography;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Keeps a bounded number of items, evenly spread over all that it was given. */
final class Spread<T> {
    private static final int CAPACITY = 48;

    private final List<T> kept = new ArrayList<>();
    private long offered;
    private long stride = 1;

    /** Makes the item only if it is to be kept. */
    void offer(Supplier<T> item) {
        if (offered++ % stride != 0) {
            return;
        }
        kept.add(item.get());
        if (kept.size() == CAPACITY) {
            for (int odd = CAPACITY - 1; odd > 0; odd -= 2) {
                kept.remove(odd);
            }
            stride *= 2;
        }
    }

    List<T> items() {
        return List.copyOf(kept);
    }
}
