package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.sites.Survivor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Gathers what young collections show of lifetimes. */
final class ApparentLives {
    private final AgeCensus newborn = new AgeCensus();
    private final Stretches stretches = new Stretches();
    private final double[] heldBytes = new double[Tenuring.MAX_AGE];
    private final double[] diedBytes = new double[Tenuring.MAX_AGE];

    /** When the cohorts that can be young began, latest first. */
    private final Deque<Long> cohortStarts = new ArrayDeque<>();

    private long collections;
    private long anchoredCollections;
    private boolean isAnchored;
    private double weightBytes;
    private double squaredWeightBytes;

    /** Takes a collection that emptied Eden; returns whether it was a young one, clearly seen. */
    boolean add(Observed seen) {
        boolean isClear = seen.event().kind().evacuatesYoung() && !seen.event().blurred();
        stretches.add(
                seen.atBytes(),
                seen.newcomers().stream().mapToDouble(Survivor::weightBytes).sum());
        if (isClear) {
            addNewborn(seen);
        }
        if (isClear && seen.event().kind() == CollectionKind.YOUNG) {
            addOlder(seen);
        }
        Map<TenureReason, Long> tenured = seen.outcome().moves().tenuredBytes();
        isAnchored =
                tenured.getOrDefault(TenureReason.OVERFLOW, 0L) + tenured.getOrDefault(TenureReason.DYNAMIC_AGE, 0L)
                        > 0;
        cohortStarts.addFirst(seen.cohortStartBytes());
        if (cohortStarts.size() > Tenuring.MAX_AGE) {
            cohortStarts.removeLast();
        }
        return isClear;
    }

    private void addNewborn(Observed seen) {
        newborn.cover(0, seen.cohortBytes());

        for (Survivor survivor : seen.newcomers()) {
            newborn.addAlive(
                    Math.min(seen.cohortBytes(), seen.atBytes() - survivor.birthBytes()), survivor.weightBytes());
            weightBytes += survivor.weightBytes();
            squaredWeightBytes += survivor.weightBytes() * survivor.weightBytes();
        }

        collections++;
        anchoredCollections += isAnchored ? 1 : 0;
    }

    private void addOlder(Observed seen) {
        for (int age = 0; age < heldBytes.length; age++) {
            heldBytes[age] += (double) seen.before().ageBytes().get(age);
        }
        for (Observed.Death death : seen.before().dead()) {
            int age = 0;
            for (long startBytes : cohortStarts) {
                if (death.birthBytes() >= startBytes) {
                    diedBytes[age] += death.weightBytes();
                    break;
                }
                age++;
            }
        }
    }

    Demography.Apparent state() {

        return new Demography.Apparent(
                newborn.copy(),
                collections,
                stretches.all(),
                DoubleStream.of(heldBytes).boxed().toList(),
                DoubleStream.of(diedBytes).boxed().toList(),
                (double) anchoredCollections / Math.max(1, collections),
                sampleBytes());
    }

    double sampleBytes() {
        return squaredWeightBytes / Math.max(1, weightBytes);
    }
}
