package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Fate;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A concurrent marking of old. It finds what was dead when it began, and ends once the program has allocated enough. */
final class Cycle {
    final Cause cause;

    private final ObjectGraph objects;
    private final Consumer<Cycle> ending;
    private final BitSet dead = new BitSet();
    private long remainingBytes;

    /** Takes what its collector does when the marking is over. */
    Cycle(Parts parts, Cause cause, List<Ints> old, Consumer<Cycle> ending) {
        this.cause = cause;
        this.ending = ending;
        this.objects = parts.objects();
        this.remainingBytes = parts.settings().cycleBytes();
        objects.trace();
        for (Ints ids : old) {
            parts.journal().visited(ids.size());
            ids.forEach(id -> {
                if (!objects.isLive(id)) {
                    dead.set(id);
                }
            });
        }
    }

    /** Returns whether its time is up. */
    boolean elapse(long allocatedBytes) {
        remainingBytes -= allocatedBytes;
        return remainingBytes <= 0;
    }

    void end() {
        ending.accept(this);
    }

    /** Cuts the references from and to the dead, so that they keep nothing alive and can be freed one by one. */
    void remark() {
        objects.trace();
        objects.holders().stream()
                .filter(id -> dead.get(id) || refersToDead(id))
                .toList()
                .forEach(objects::clearReferences);
    }

    boolean foundDead(int id) {
        return dead.get(id);
    }

    /** The fate of an object that it did not find dead. */
    Fate survivor(int id) {
        return objects.isLive(id) ? Fate.MARKED : Fate.FLOATING;
    }

    private boolean refersToDead(int holder) {
        Ints targets = Objects.requireNonNull(objects.references(holder));
        return IntStream.range(0, targets.size()).map(targets::get).anyMatch(dead::get);
    }
}
