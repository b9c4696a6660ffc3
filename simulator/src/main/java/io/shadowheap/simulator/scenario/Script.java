package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.Misspellings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/** Unrolls a run's steps into single acts, and keeps track of what each name holds. It knows nothing of any heap. */
public final class Script {
    private final Run run;
    private final Mutator mutator;
    private final boolean hasLinks;
    private final Map<String, Ints> slotsByName = new HashMap<>();
    private final Set<String> loaders = new HashSet<>();
    private final Lifetimes lifetimes = new Lifetimes();
    private final IntConsumer release = this::release;
    private final Deque<Ints> spareGroups = new ArrayDeque<>();
    private final Ints freeSlots = new Ints();
    private final Ints fieldsBySlot = new Ints();
    private final Ints usedFieldsBySlot = new Ints();
    private int slots;
    private long allocatedBytes;
    private long linkActs;

    private Script(Run run, Mutator mutator) {
        this.run = run;
        this.mutator = mutator;
        this.hasLinks = run.hasLinks();
    }

    /**
     * Tells the mutator each act of a run.
     *
     * @throws BadScenarioException at a step that cannot be done, such as dropping a name that holds nothing
     */
    public static void play(Run run, Mutator mutator) {
        Script script = new Script(run, mutator);
        for (Step step : run.steps()) {
            script.play(step);
            mutator.end(step);
        }
    }

    private void play(Step step) {
        mutator.begin(step);
        if (step instanceof Step.Allocate allocate) {
            allocate(allocate);
        } else if (step instanceof Step.Repeat repeat) {
            for (long round = 0; round < repeat.times(); round++) {
                for (int index = 0; index < repeat.steps().size(); index++) {
                    play(repeat.steps().get(index));
                }
            }
        } else if (step instanceof Step.Drop drop) {
            drop(drop);
        } else if (step instanceof Step.Rename rename) {
            Ints moved = held(rename, rename.from());
            slotsByName.remove(rename.from());
            assign(rename.to(), moved);
        } else if (step instanceof Step.Link link) {
            link(link);
        } else if (step instanceof Step.Unlink unlink) {
            unlink(unlink);
        } else if (step instanceof Step.Collect collect) {
            mutator.collect(collect);
        } else if (step instanceof Step.Load load) {
            loaders.add(load.loader());
            mutator.load(load);
        }
    }

    private void allocate(Step.Allocate step) {
        if (step.hold() == Step.Hold.INTO) {
            allocateNamed(step, slotsByName.computeIfAbsent(step.name(), name -> new Ints()));
        } else if (step.hold() == Step.Hold.NAME) {
            // As in an assignment, the old value stays reachable until the new one exists.
            Ints fresh = spareGroups.isEmpty() ? new Ints() : spareGroups.pop();
            allocateNamed(step, fresh);
            assign(step.name(), fresh);
        } else {
            boolean held = step.hold() == Step.Hold.LIFETIME || step.hold() == Step.Hold.FOREVER;
            for (long made = 0; made < step.count(); made++) {
                allocateOne(step, held ? takeSlot(step) : Mutator.NO_SLOT);
            }
        }
    }

    private void allocateNamed(Step.Allocate step, Ints group) {
        for (long made = 0; made < step.count(); made++) {
            int slot = takeSlot(step);
            group.add(slot);
            if (hasLinks) {
                fieldsBySlot.set(
                        slot, (int) ((step.sizeBytes() - Step.Allocate.HEADER_BYTES) / Step.Allocate.REFERENCE_BYTES));
                usedFieldsBySlot.set(slot, 0);
            }
            allocateOne(step, slot);
        }
    }

    private void allocateOne(Step.Allocate step, int slot) {
        mutator.allocate(step, slot);
        allocatedBytes += step.sizeBytes();
        if (step.hold() == Step.Hold.LIFETIME) {
            lifetimes.add(slot, allocatedBytes, step.lifetimeBytes());
        }
        lifetimes.expire(allocatedBytes, release);
    }

    private void assign(String name, Ints group) {
        Ints before = slotsByName.put(name, group);
        if (before != null) {
            releaseAll(before);
        }
    }

    private void drop(Step.Drop step) {
        boolean wasLoader = loaders.remove(step.name());
        if (wasLoader) {
            mutator.releaseLoader(step.name());
        }
        if (!wasLoader || slotsByName.containsKey(step.name())) {
            releaseAll(held(step, step.name()));
            slotsByName.remove(step.name());
        }
    }

    /** Deals the targets out to the holders in turn. */
    private void link(Step.Link step) {
        Ints holders = held(step, step.from());
        Ints targets = held(step, step.to());
        countLinkActs(step, targets.size());
        for (int index = 0; index < targets.size() && !holders.isEmpty(); index++) {
            int holder = holders.get(index % holders.size());
            int field = usedFieldsBySlot.get(holder);
            if (field == fieldsBySlot.get(holder)) {
                throw mistake(
                        step,
                        step.from() + " has room for only " + field + " references; make it larger, by "
                                + Step.Allocate.REFERENCE_BYTES + " bytes for each");
            }
            usedFieldsBySlot.set(holder, field + 1);
            mutator.link(holder, field, targets.get(index));
        }
    }

    private void unlink(Step.Unlink step) {
        Ints holders = held(step, step.name());
        countLinkActs(step, holders.size());
        if (hasLinks) {
            holders.forEach(slot -> {
                usedFieldsBySlot.set(slot, 0);
                mutator.unlink(slot);
            });
        }
    }

    /** The reader cannot count these, since it does not know how many objects a name holds. */
    private void countLinkActs(Step step, int acts) {
        linkActs += acts;
        if (linkActs > Limits.ACTS) {
            throw mistake(step, Limits.passed(Limits.ACTS, "references stored or cleared"));
        }
    }

    private Ints held(Step step, String name) {
        Ints group = slotsByName.get(name);
        if (group == null) {
            throw mistake(
                    step,
                    "nothing is named '" + name + "' at this point; "
                            + Misspellings.nearest(name, slotsByName.keySet())
                                    .filter(meant -> name.length() > 2 || meant.equalsIgnoreCase(name))
                                    .map(meant -> "did you mean " + meant + "?")
                                    .orElse("it was never allocated, or is dropped already"));
        }
        return group;
    }

    private int takeSlot(Step step) {
        if (freeSlots.isEmpty() && slots == Limits.OBJECTS) {
            throw mistake(step, Limits.passed(Limits.OBJECTS, "objects held at once"));
        }
        return freeSlots.isEmpty() ? slots++ : freeSlots.removeLast();
    }

    /** Last first, so that the slots are taken again in rising order. The emptied list serves the next name. */
    private void releaseAll(Ints group) {
        while (!group.isEmpty()) {
            release(group.removeLast());
        }
        if (spareGroups.isEmpty()) {
            spareGroups.push(group);
        }
    }

    private void release(int slot) {
        mutator.release(slot);
        freeSlots.add(slot);
    }

    private BadScenarioException mistake(Step step, String cause) {
        return new BadScenarioException(run.file(), step.line(), cause);
    }
}
