package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Plural;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/**
 * One copying collection's walk, breadth first: the roots and all of old that refers into the collected spaces, be it
 * alive or not, then whatever the copies refer to.
 */
final class Evacuation {
    private static final int REFERENCES_PER_CARD = 512 / Step.Allocate.REFERENCE_BYTES;

    /** Where the copies go. */
    interface Destination {
        boolean survivorFits(long sizeBytes);

        void addSurvivor(int id);

        /** False if there is no room. */
        boolean addOld(int id);
    }

    private final Parts parts;
    private final ObjectGraph objects;
    private final Ages ages;
    private final Destination destination;
    private final BitSet collectedOld = new BitSet();
    private final BitSet stuck = new BitSet();
    private final Deque<Ints> youngCopies = new ArrayDeque<>();
    private final Deque<Ints> oldCopies = new ArrayDeque<>();
    private long nepotismBytes;
    private int dirtyCards;

    Evacuation(Parts parts, Ages ages, Destination destination) {
        this.parts = parts;
        this.objects = parts.objects();
        this.ages = ages;
        this.destination = destination;
    }

    /** @param old the objects of the old regions that are collected too */
    void copyLive(Ints old) {
        old.forEach(collectedOld::set);
        objects.trace();
        ages.clear();
        boolean upwards = parts.release().scansCardsUpwards();
        List<Integer> holders = objects.holders().stream()
                .filter(id -> objects.isOld(id) && !collectedOld.get(id))
                .sorted(Comparator.comparingInt(id -> upwards ? objects.oldRank(id) : -objects.oldRank(id)))
                .toList();
        holders.forEach(this::countDirtyCards);
        // The roots count as an array at the bottom of old, which is where a JVM that plays the scenario has them.
        if (!upwards) {
            holders.forEach(this::scan);
        }
        objects.forEachYoungRoot(this::visit);
        old.forEach(id -> {
            if (objects.isRooted(id)) {
                visit(id);
            }
        });
        if (upwards) {
            holders.forEach(this::scan);
        }
        while (!youngCopies.isEmpty() || !oldCopies.isEmpty()) {
            follow(youngCopies);
            follow(oldCopies);
        }
        explain();
    }

    /** Frees those of a collected space's objects that were not reached, and returns those that are stuck in it. */
    Ints sweep(Ints collected) {
        Ints left = new Ints();
        collected.forEach(id -> {
            if (!objects.isVisited(id)) {
                parts.free(id, objects.isOld(id) ? Fate.FREED : Fate.DIED);
            } else if (stuck.get(id)) {
                left.add(id);
            }
            objects.setVisited(id, false);
        });
        return left;
    }

    boolean failed() {
        return !stuck.isEmpty();
    }

    private void scan(int holder) {
        Objects.requireNonNull(objects.references(holder)).forEach(this::visit);
    }

    private void follow(Deque<Ints> copies) {
        while (!copies.isEmpty()) {
            copies.remove().forEach(this::visit);
        }
    }

    private void visit(int id) {
        if (objects.isVisited(id) || (objects.isOld(id) && !collectedOld.get(id))) {
            return;
        }
        objects.setVisited(id, true);
        long sizeBytes = objects.size(id);
        Fate fate =
                objects.isOld(id) ? Fate.EVACUATED : ages.fate(objects.age(id), destination.survivorFits(sizeBytes));
        if (fate == Fate.COPIED) {
            objects.setAge(id, objects.age(id) + 1);
            ages.add(objects.age(id), sizeBytes);
            destination.addSurvivor(id);
        } else if (!destination.addOld(id)) {
            fate = Fate.STUCK;
            stuck.set(id);
        }
        boolean nepotism = !objects.isLive(id);
        nepotismBytes += nepotism ? sizeBytes : 0;
        parts.journal().move(objects.label(id), sizeBytes, fate, objects.age(id), nepotism);
        Ints references = objects.references(id);
        if (references != null) {
            (fate == Fate.COPIED ? youngCopies : oldCopies).add(references);
        }
    }

    private void countDirtyCards(int holder) {
        Ints references = Objects.requireNonNull(objects.references(holder));
        int lastCard = -1;
        for (int field = 0; field < references.size(); field++) {
            if (!objects.isOld(references.get(field)) && field / REFERENCES_PER_CARD != lastCard) {
                lastCard = field / REFERENCES_PER_CARD;
                dirtyCards++;
            }
        }
    }

    private void explain() {
        if (dirtyCards > 0) {
            parts.journal()
                    .explain("Of old it scans only " + Plural.of(dirtyCards, "dirty card")
                            + " of 512 B, and takes what they refer to as alive.");
        }
        if (nepotismBytes > 0) {
            parts.journal()
                    .explain("Nepotism: " + Sizes.readable(nepotismBytes)
                            + " survives only because a dead object in old refers to it.");
        }
    }
}
