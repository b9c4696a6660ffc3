package io.shadowheap.simulator.demography;

import java.util.ArrayList;
import java.util.List;

/** What outlived its first collection, through the run. Neighbours are joined so that their number stays bounded. */
final class Stretches {
    private static final int CAPACITY = 512;

    private final List<Demography.Stretch> stretches = new ArrayList<>();
    private long collectionsEach = 1;

    void add(long endBytes, double survivedBytes) {
        Demography.Stretch next = new Demography.Stretch(endBytes, 1, survivedBytes);
        if (stretches.isEmpty() || stretches.get(stretches.size() - 1).collections() == collectionsEach) {
            halveIfFull();
            stretches.add(next);

        } else {
            stretches.add(join(stretches.remove(stretches.size() - 1), next));
        }
    }

    List<Demography.Stretch> all() {
        return List.copyOf(stretches);
    }

    private void halveIfFull() {
        if (stretches.size() == CAPACITY) {
            for (int i = 0; i < CAPACITY / 2; i++) {
                stretches.set(i, join(stretches.get(2 * i), stretches.get(2 * i + 1)));
            }
            stretches.subList(CAPACITY / 2, CAPACITY).clear();
            collectionsEach *= 2;
        }
    }

    private static Demography.Stretch join(Demography.Stretch first, Demography.Stretch second) {
        return new Demography.Stretch(
                second.endBytes(),
                first.collections() + second.collections(),
                first.survivedBytes() + second.survivedBytes());
    }
}
