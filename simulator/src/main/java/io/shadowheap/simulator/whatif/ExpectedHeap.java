package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.heap.Tenured;
import io.shadowheap.simulator.heap.Totals;
import io.shadowheap.simulator.heap.YoungGeneration;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.PromotionGuarantee;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** A heap that collects when its Eden is full, by the mirror's rules, with deaths from a {@link Behaviour}. */
final class ExpectedHeap {
    /** G1 marks and collects old before less than this is free. */
    private static final double G1_RESERVE_SHARE = Geometry.G1_RESERVE_PERCENT / 100.0;

    private final Layout layout;
    private final HeapFlags flags;
    private final YoungGeneration young;
    private final Totals totals;
    private final PromotionGuarantee guarantee = new PromotionGuarantee();
    private final List<ExpectedCohort> cohorts = new ArrayList<>();
    private final Map<CollectionKind, Double> counts = new EnumMap<>(CollectionKind.class);
    private double oldBytes;

    /** The bytes that have been played. With those that were skipped, they make the demography's count. */
    private double atBytes;

    private double skippedBytes;
    private double skippedBeforeCohortBytes;
    private double wasteBytes;

    private double collectedAtBytes;
    private double forcedAtBytes;
    private double hurriedAtBytes;
    private double probedAtBytes;
    private double allocatedBytes;
    private double edenBytes;
    private double anchored;
    private double chainAnchored;
    private long collections;

    ExpectedHeap(Layout layout, double inheritedBytes) {
        this.layout = layout;
        this.flags = layout.flags();
        this.young = new YoungGeneration(flags);
        this.totals = new Totals(flags.collector());
        totals.collections().keySet().forEach(kind -> counts.put(kind, 0.0));
        this.oldBytes = Math.min(inheritedBytes, (double) layout.capacity().old());
    }

    /** Runs the program until its count of allocated bytes has reached this. */
    void advanceTo(double countedBytes, RecordedProgram program) {
        double untilBytes = atBytes + (countedBytes - countedBytes()) / program.stretch();
        double edenRate = program.bytesPerCounted() * (1 - program.births().largeShare()) * (1 + program.wasteShare());

        double swing = program.behaviour().swing().applyAsDouble(layout.usualEdenBytes() / edenRate);
        while (atBytes < untilBytes) {
            double fullAtBytes = atBytes + Math.max(0, edenCapacityBytes() - edenBytes) / edenRate;
            double forcedBytes = Math.max(atBytes, forcedAtBytes + program.fullEveryBytes());
            double hurriedBytes = Math.max(atBytes, hurriedAtBytes + program.youngEveryBytes());
            double dueBytes = Math.min(fullAtBytes, Math.min(forcedBytes, hurriedBytes));
            allocate(Math.min(untilBytes, dueBytes), edenRate, program);
            if (atBytes == dueBytes) {
                hurriedAtBytes = atBytes == hurriedBytes ? atBytes : hurriedAtBytes;
                boolean isForced = atBytes == forcedBytes;
                forcedAtBytes = isForced ? atBytes : forcedAtBytes;
                collect(program, program.behaviour().burst(collections++, swing), isForced);
                if (atBytes >= probedAtBytes + program.probeEveryBytes()) {
                    probedAtBytes += program.probeEveryBytes();
                    compact(program);
                }
            }
        }
    }

    /** How far the program has run. */
    double countedBytes() {
        return atBytes + skippedBytes;
    }

    private void allocate(double untilBytes, double edenRate, RecordedProgram program) {
        double addedBytes = (untilBytes - atBytes) * program.bytesPerCounted();
        Tenured large = new Tenured();
        large.add(TenureReason.LARGE, addedBytes * program.births().largeShare());
        countTenured(large, program);
        // G1 frees most dead humongous objects at each young collection.
        oldBytes += flags.collector() == Collector.G1 ? 0 : large.total();
        allocatedBytes += addedBytes * program.stretch();
        wasteBytes += addedBytes * program.stretch() * program.wasteShare();
        skippedBytes += (untilBytes - atBytes) * (program.stretch() - 1);

        edenBytes += (untilBytes - atBytes) * edenRate;
        atBytes = untilBytes;
    }

    private double edenCapacityBytes() {
        Spaces capacity = layout.capacity();
        if (flags.collector() != Collector.G1) {
            return (double) capacity.eden();
        }
        long survivorBytes = Sizes.alignUp((long) young.bytes(), flags.regionBytes());
        double youngBytes = Math.min((double) capacity.young(), capacity.total() - oldBytes);
        return Math.max((double) flags.regionBytes(), youngBytes - (double) survivorBytes);
    }

    private void collect(RecordedProgram program, double burst, boolean isForced) {
        boolean isG1 = flags.collector() == Collector.G1;
        double oldFreeBytes = layout.capacity().old() - oldBytes;
        boolean isFull =
                isForced || (!isG1 && !guarantee.holds((long) oldFreeBytes, (long) (edenBytes + young.bytes())));
        young.adapt(layout.adaptiveThreshold());
        young.beginCollection(layout.capacity().survivor());
        cohorts.forEach(cohort -> cohort.thin(atBytes));
        emptyEden(program, burst);
        if (isFull) {
            compact(program);
        } else {
            evacuate(program);
        }
        if (isG1
                && oldBytes
                        > layout.capacity().old()
                                - G1_RESERVE_SHARE * layout.capacity().total()) {
            mark(program);
        } else if (oldBytes > layout.capacity().old() && !isFull) {
            compact(program);
        }
        cohorts.removeIf(cohort -> cohort.cohort().youngBytes() == 0);
    }

    private void emptyEden(RecordedProgram program, double burst) {
        // A shortened run jumps ahead between cohorts, and each keeps its length.
        double shiftBytes = skippedBeforeCohortBytes;
        double firstBornBytes = collectedAtBytes + shiftBytes;
        double lastBornBytes = atBytes + shiftBytes;
        double cohortBytes = atBytes - collectedAtBytes;

        Kinship kinship = program.behaviour().kinship();
        Survival mortal = program.behaviour().mortal().at(lastBornBytes);
        double usualBytes = program.aliveBytes(firstBornBytes, lastBornBytes, lastBornBytes);
        double diedShare = mortal.diedOfGrowth(cohortBytes) / Math.max(1, mortal.below(cohortBytes));
        double heldBytes = Math.max(
                anchored * kinship.growthShare() * diedShare * usualBytes,
                chainAnchored * (kinship.chainShare() * cohortBytes - usualBytes));
        double stayingBytes = program.lastingShare(firstBornBytes, countedBytes()) * cohortBytes + heldBytes;
        double fit = Math.min(1, edenBytes / Math.max(1, usualBytes * burst + stayingBytes));
        ExpectedCohort cohort = new ExpectedCohort(
                fit * usualBytes * burst,
                fit * stayingBytes,
                atBytes,
                later -> program.aliveBytes(firstBornBytes, lastBornBytes, later + shiftBytes));
        cohort.anchor(
                kinship.chainShare() > 0 ? chainAnchored : anchored * kinship.stickiness() * (1 - diedShare),
                kinship.reach(cohortBytes));
        cohorts.add(cohort);
        young.add(cohort.cohort());
        collectedAtBytes = atBytes;
        skippedBeforeCohortBytes = skippedBytes;

        edenBytes = 0;
    }

    private void evacuate(RecordedProgram program) {
        double mortalBytes = mortalBytes();
        Tenured promoted = young.evacuate(layout.capacity().survivor());
        double overflowBytes = promoted.get(TenureReason.OVERFLOW);
        double overflowShare = overflowBytes / Math.max(1, overflowBytes + young.bytes());
        anchored = Kinship.anchored(overflowShare, (mortalBytes - mortalBytes()) / Math.max(1, mortalBytes));
        chainAnchored = anchored > 0.1 ? 1 : chainAnchored;
        Kinship kinship = program.behaviour().kinship();
        cohorts.forEach(
                cohort -> cohort.anchor(anchored * kinship.stickiness(), kinship.reach(layout.usualEdenBytes())));
        guarantee.record((long) promoted.total());
        oldBytes += promoted.total();
        countTenured(promoted, program);
        totals.addSurvived(young.bytes() * program.stretch());
        count(CollectionKind.YOUNG, program);
    }

    private void compact(RecordedProgram program) {
        Tenured moved = young.compact(Double.MAX_VALUE);
        oldBytes = Math.min(oldBytes + moved.total(), Math.min(program.liveBytes(), (double)
                layout.capacity().old()));
        // What is alive is in old now, and holds whatever is added to it.
        anchored = 1;
        chainAnchored = 1;
        countTenured(moved, program);
        count(CollectionKind.FULL, program);
    }

    private void mark(RecordedProgram program) {
        oldBytes = Math.min(oldBytes, program.liveBytes());
        boolean keepsUp = oldBytes + young.bytes()
                < (1 - 2 * G1_RESERVE_SHARE) * layout.capacity().total();
        if (keepsUp) {
            count(CollectionKind.OLD, program);
        } else {
            compact(program);
        }
    }

    private void count(CollectionKind kind, RecordedProgram program) {
        counts.merge(kind, program.stretch(), Double::sum);
    }

    private void countTenured(Tenured played, RecordedProgram program) {
        Tenured flow = new Tenured();
        flow.add(played, program.stretch());
        totals.addTenured(flow);
    }

    /** Those that were played, and those that they stand for. */
    double collections(CollectionKind kind) {
        return counts.getOrDefault(kind, 0.0);
    }

    private double mortalBytes() {
        double bytes = 0;
        for (ExpectedCohort cohort : cohorts) {
            bytes += cohort.mortalBytes();
        }
        return bytes;
    }

    /** How far old is on its way from holding only live data to the next full collection. */
    double oldProgress(RecordedProgram program) {
        double roomBytes = layout.capacity().old() - program.liveBytes();
        return flags.collector() == Collector.G1 || roomBytes <= 0
                ? 0
                : Math.max(0, Math.min(0.99, (oldBytes - program.liveBytes()) / roomBytes));
    }

    ShadowHeap state() {
        Spaces capacity = layout.capacity();
        Map<CollectionKind, Long> wholeCounts = new EnumMap<>(CollectionKind.class);
        counts.forEach((kind, count) -> wholeCounts.put(kind, Math.round(count)));
        return new ShadowHeap(
                new Spaces(
                        Math.round(edenBytes),
                        Math.round(young.bytes()),
                        Math.min(capacity.total(), Math.round(oldBytes))),
                new Spaces(Math.round(edenCapacityBytes()), capacity.survivor(), capacity.old()),
                LongStream.of(young.bytesByAge()).boxed().toList(),
                young.threshold(),
                Tenuring.targetBytes(flags, capacity.survivor()),
                (int) (collections % 2),
                Math.round(allocatedBytes),
                Math.round(wasteBytes),
                totals.survivedBytes(),
                totals.promotedBytes(),
                totals.tenuredBytes(),
                Collections.unmodifiableMap(wholeCounts),
                0,
                Spaces.EMPTY,
                0);
    }
}
