package io.shadowheap.simulator.mirror;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.heap.Tenured;
import io.shadowheap.simulator.heap.Totals;
import io.shadowheap.simulator.heap.YoungGeneration;
import io.shadowheap.simulator.mirror.Population.Found;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.sites.Origin;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.snapshot.CollectionFlow;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The shadow heap. It takes from the JVM when to collect, how large the spaces are, what was there before
 * the agent, and policy that depends on pause times. The rest follows from the samples and the rules.
 */
public final class Mirror {
    private final HeapFlags flags;
    private final long startupBytes;
    private final Eden eden;
    private final YoungGeneration young;
    private final OldSpace old;
    private final LargeSpace large;
    private final Totals totals;
    private final Population population;
    private final Inheritance inheritance;
    /** Large objects that were born in Eden after all. */
    private final List<Survivor> largeInEden = new ArrayList<>();

    private Spaces capacity;
    private int survivorIndex;
    /** After a full collection, whatever did not fit in old lies in Eden. */
    private boolean compacted;

    private double diedInEdenBytes;
    private double diedLargeBytes;

    public Mirror(Started started, Origin inherited) {
        flags = started.subject().flags();
        startupBytes = started.startupBytes();
        eden = new Eden(flags);
        young = new YoungGeneration(flags);
        old = new OldSpace(flags);
        large = new LargeSpace(flags);
        totals = new Totals(flags.collector());
        population = new Population(young, old, totals);
        inheritance = new Inheritance(
                inherited, population, old, started.heap(), started.subject().beginsLate());
        capacity = Objects.requireNonNullElse(started.heap().capacity(), Spaces.EMPTY);
        young.adapt(Objects.requireNonNullElse(started.heap().tenuringThreshold(), young.threshold()));
    }

    public void advance(long countedBytes, @Nullable Spaces realCapacity) {
        eden.fillTo((double) countedBytes);
        if (realCapacity != null) {
            // G1's survivor pool has no capacity of its own, so the cap of the last collection stands.
            boolean isG1 = flags.collector() == Collector.G1;
            capacity = new Spaces(realCapacity.eden(), (isG1 ? capacity : realCapacity).survivor(), realCapacity.old());
        }
    }

    /** Places a large object; {@code survivor} is null if it is not followed. */
    public void allocate(BornLarge born, Origin origin, @Nullable Survivor survivor) {
        long sizeBytes = born.sample().sizeBytes();
        double weightBytes = (double) born.sample().weightBytes();
        eden.fillTo(born.sample().birthBytes() - weightBytes);
        if (survivor != null
                && !LargeObjects.isBornOld(flags, sizeBytes, capacity.eden(), capacity.eden() - used().eden())) {
            largeInEden.add(survivor);
            return;
        }
        eden.bypass(weightBytes);
        Tenured flow = new Tenured();
        flow.add(TenureReason.LARGE, weightBytes);
        totals.addTenured(flow);
        origin.tally().tenured().add(flow, 1);
        if (survivor == null) {
            large.addUnfollowed(origin, sizeBytes, weightBytes);
        } else {
            large.add(survivor);
        }
    }

    /**
     * Runs one collection.
     *
     * @param earlier all survivors from before it, oldest first
     * @param dead those of them that it found dead; each is left with no weight
     */
    public Outcome collect(
            Collected event, List<Survivor> newcomers, Collection<Survivor> earlier, List<Survivor> dead) {
        eden.fillTo((double) event.countedBytes());
        totals.count(event.kind());
        Spaces before = used();
        double reclaimedBefore = reclaimedBytes();
        double owedBefore = totals.owedBytes();
        long promotedBefore = totals.promotedBytes();
        HeapChange real = event.heap();
        boolean evacuates = event.evacuatedYoung();
        boolean understated = evacuates
                && real != null
                && (event.kind() == CollectionKind.MIXED
                        || large.mayBeReclaimedEagerly()
                        || real.after().old() < real.before().old());
        boolean comparable = evacuates && real != null && real.emptiedEden() && !event.blurred();
        Tenured moved = new Tenured();
        if (evacuates) {
            comparable &= evacuate(event, newcomers, dead, moved);
        } else if (event.kind() == CollectionKind.FULL) {
            compact(event, newcomers, dead, moved);
        } else if (event.kind() == CollectionKind.OLD) {
            double emptyRegionBytes = old.emptyRegionBytes(
                    earlier.stream().filter(this::isInOldRegion).toList(), new HashSet<>(dead));
            bury(dead, Found.IN_OLD);
            large.collected(event.kind());
            old.free(emptyRegionBytes);
        }
        if (evacuates || event.kind() == CollectionKind.FULL) {
            population.age(evacuates);
        }
        population.settle(moved);
        if (real != null && evacuates && flags.collector() == Collector.G1) {
            old.free(inheritance.measureOld(real, (double) used().old()));
        }
        if (real != null) {
            advance(event.countedBytes(), real.capacityAfter());
        }
        long diedBytes = Math.max(0, Math.round(reclaimedBytes() - reclaimedBefore));
        return new Outcome(
                new CollectionFlow.Moves(before, used(), diedBytes, evacuates ? used().survivor() : 0, moved.rounded()),
                totals.promotedBytes() - promotedBefore - (totals.owedBytes() - owedBefore),
                comparable,
                understated);
    }

    public void merge(Survivor kept, Survivor dropped) {
        if (isInCohortOrOld(kept) && isInCohortOrOld(dropped)) {
            population.merge(kept, dropped);
        } else {
            bury(List.of(dropped), Found.ANYWHERE);
        }
    }

    private boolean isInCohortOrOld(Survivor survivor) {
        return !large.holds(survivor) && !largeInEden.contains(survivor);
    }

    /** Returns whether it did so without measuring what was there before the agent. */
    private boolean evacuate(Collected event, List<Survivor> newcomers, List<Survivor> dead, Tenured moved) {
        HeapChange real = event.heap();
        capacity = new Spaces(capacity.eden(), survivorCapacityBytes(event), capacity.old());
        young.beginCollection(capacity.survivor());
        boolean isPlainYoung = event.kind() == CollectionKind.YOUNG && !event.blurred();
        bury(dead, isPlainYoung ? Found.IN_YOUNG : Found.ANYWHERE);
        emptyEden(newcomers, event.blurred());
        boolean measured = real != null
                && inheritance.measureYoung((double) (real.after().survivor() + real.oldGrowthBytes()), young.bytes());
        moved.add(young.evacuate(capacity.survivor()), 1);
        if (event.policy().nextTenuringThreshold() > 0) {
            young.adapt(event.policy().nextTenuringThreshold());
        }
        totals.addSurvived(young.bytes());
        large.collected(event.kind());
        if (event.kind() == CollectionKind.MIXED) {
            old.evacuateMixed();
        }
        survivorIndex = 1 - survivorIndex;
        compacted = false;
        return !measured;
    }

    private void compact(Collected event, List<Survivor> newcomers, List<Survivor> dead, Tenured moved) {
        bury(dead, Found.ANYWHERE);
        emptyEden(newcomers, event.blurred());
        large.collected(event.kind());
        old.compact();
        HeapChange real = event.heap();
        if (real != null) {
            inheritance.measureAll((double) real.after().total(), young.bytes() + old.usedBytes() + large.usedBytes());
            old.compact();
        }
        boolean hasFixedOld = real != null && flags.collector() != Collector.G1;
        double oldCapacityBytes =
                hasFixedOld ? (double) requireNonNull(real).capacityAfter().old() : Double.MAX_VALUE;
        moved.add(young.compact(oldCapacityBytes - old.usedBytes() - large.usedBytes()), 1);
        compacted = true;
    }

    private void bury(List<Survivor> dead, Found found) {
        for (Survivor survivor : dead) {
            if (large.holds(survivor)) {
                large.remove(survivor);
                diedLargeBytes += survivor.weightBytes();
            } else if (!largeInEden.remove(survivor)) {
                population.kill(survivor, survivor.weightBytes(), found);
            }
            survivor.reweigh(0);
        }
    }

    private void emptyEden(List<Survivor> newcomers, boolean blurred) {
        List<Survivor> members = new ArrayList<>(largeInEden);
        members.addAll(newcomers);
        largeInEden.clear();
        double sampledBytes =
                members.stream().mapToDouble(Survivor::weightBytes).sum();
        if (blurred) {
            // How the bytes divide among collections seen together is a guess, so the samples may draw on the next
            // one's.
            eden.fillTo(eden.allocatedBytes() + sampledBytes - eden.objectBytes());
        }
        double edenBytes = eden.empty();
        // By chance the samples can stand for more than Eden held.
        if (sampledBytes > edenBytes) {
            members.forEach(member -> member.reweigh(member.weightBytes() * edenBytes / sampledBytes));
        }
        diedInEdenBytes += Math.max(0, edenBytes - sampledBytes);
        inheritance.leaveEden();
        population.addCohort(members, 0);
    }

    private long survivorCapacityBytes(Collected event) {
        HeapChange real = event.heap();
        if (event.policy().survivorCapacityBytes() > 0) {
            return event.policy().survivorCapacityBytes();
        } else if (real == null) {
            return capacity.survivor();
        } else if (flags.collector() == Collector.G1) {
            return Tenuring.g1SurvivorCapacityBytes(
                    flags,
                    flags.youngBytes() > 0 ? flags.youngBytes() : real.before().young());
        }
        // Parallel's two survivors differ in size; the one that was copied into is the one reported after.
        return real.capacityAfter().survivor();
    }

    private boolean isInOldRegion(Survivor survivor) {
        return !large.holds(survivor) && population.youngShare(survivor) < 0.5;
    }

    private Spaces used() {
        double edenBytes = eden.usedBytes() + inheritance.edenBytes() + (compacted ? young.bytes() : 0);
        return new Spaces(
                Math.round(edenBytes),
                compacted ? 0 : Math.round(young.bytes()),
                Math.round(old.usedBytes() + large.usedBytes()));
    }

    private double reclaimedBytes() {
        return diedInEdenBytes
                + population.diedYoungBytes()
                + old.reclaimedBytes()
                + diedLargeBytes
                + large.unfollowedReclaimedBytes();
    }

    public Ledger ledger() {
        double residentBytes =
                eden.objectBytes() + inheritance.edenBytes() + young.bytes() + old.usedBytes() + large.residentBytes();
        return new Ledger(eden.allocatedBytes(), (double) inheritance.startBytes(), residentBytes, reclaimedBytes());
    }

    /** Survivor bytes, with age 1 at index 0. */
    public List<Long> ageBytes() {
        return LongStream.of(compacted ? new long[Tenuring.MAX_AGE] : young.bytesByAge())
                .boxed()
                .toList();
    }

    public int tenuringThreshold() {
        return young.threshold();
    }

    public ShadowHeap state() {

        return new ShadowHeap(
                used(),
                capacity,
                ageBytes(),
                young.threshold(),
                Tenuring.targetBytes(flags, capacity.survivor()),
                survivorIndex,
                startupBytes + Math.round(eden.allocatedBytes()),
                Math.round(eden.wasteBytes()),
                totals.survivedBytes(),
                totals.promotedBytes(),
                totals.tenuredBytes(),
                totals.collections(),
                Math.round(large.usedBytes()),
                inheritance.used(),
                Math.round(large.unfollowedBytes()));
    }
}
