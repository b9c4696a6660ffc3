package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.sites.Survivor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Gathers what young collections show of lifetimes. */
final class ApparentLives {
    private final Census newborn = new Census();
    private final Spread<Double> rates = new Spread<>();
    private final double[] heldBytes = new double[Tenuring.MAX_AGE];
    private final double[] diedBytes = new double[Tenuring.MAX_AGE];

    /** When the cohorts that can be young began, latest first. */
    private final Deque<Long> cohortStarts = new ArrayDeque<>();

    private long collections;
    private long anchoredCollections;
    private boolean isAnchored;
    private double weightBytes;
    private double squaredWeightBytes;

    /** Takes a collection that emptied Eden; returns the share that survived if it was a young one, clearly seen. */
    @Nullable
    Double add(Observed seen) {
        boolean isClear = seen.event().kind().evacuatesYoung() && !seen.event().blurred();
        Double rate = isClear ? addNewborn(seen) : null;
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
        return rate;
    }

    private double addNewborn(Observed seen) {
        newborn.cover(0, seen.cohortBytes());
        double bytes = 0;
        for (Survivor survivor : seen.newcomers()) {
            newborn.addAlive(
                    Math.min(seen.cohortBytes(), seen.atBytes() - survivor.birthBytes()), survivor.weightBytes());
            bytes += survivor.weightBytes();
            squaredWeightBytes += survivor.weightBytes() * survivor.weightBytes();
        }
        weightBytes += bytes;
        collections++;
        anchoredCollections += isAnchored ? 1 : 0;
        double rate = bytes / seen.cohortBytes();
        rates.offer(() -> rate);
        return rate;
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
        Census copy = new Census();
        copy.add(newborn);
        return new Demography.Apparent(
                copy,
                rates.items(),
                DoubleStream.of(heldBytes).boxed().toList(),
                DoubleStream.of(diedBytes).boxed().toList(),
                (double) anchoredCollections / Math.max(1, collections),
                sampleBytes());
    }

    double sampleBytes() {
        return squaredWeightBytes / Math.max(1, weightBytes);
    }
}
