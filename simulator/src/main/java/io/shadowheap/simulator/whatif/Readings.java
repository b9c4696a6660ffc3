package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.AgeBins;
import io.shadowheap.simulator.demography.AgeCensus;
import io.shadowheap.simulator.demography.Demography;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Turns a demography into the behaviours that fit it: the likeliest, and others that the evidence cannot rule out. */
final class Readings {
    /** With fewer full collections than this, lifetimes might as well be as young collections show them. */
    static final int ENOUGH_FULLS = 4;

    private static final int RESAMPLES = 5;
    private static final long SEED = 1;

    private final Demography demography;
    private final Lasting lasting;
    private final Fertility fertility;
    private final SeenLives seen;
    private final List<Look> fulls;
    private final List<Look> markings;
    private final boolean changes;

    Readings(Demography demography) {
        this.demography = demography;
        lasting = new Lasting(demography);
        seen = new SeenLives(demography, lasting);
        fertility = new Fertility(demography.apparent(), lasting, seen);
        fulls = looks(demography.truth().fulls());
        markings = looks(demography.truth().markings());
        changes = fulls.size() >= ENOUGH_FULLS && Eras.differ(fulls, demography.countedBytes());
    }

    /** Probes are even in time, and so bunch up where little is allocated. Those share one probe's weight. */
    private List<Look> looks(List<Demography.Probe> probes) {
        List<Look> looks = new ArrayList<>();
        long lastBytes = 0;
        for (Demography.Probe probe : probes) {
            double usualGapBytes =
                    Math.max(1.0, (double) probes.get(probes.size() - 1).atBytes()) / probes.size();
            AgeCensus census = probe.census()
                    .weighed((youngest, oldest) ->
                            fertility.between(Math.max(0, probe.atBytes() - oldest), probe.atBytes() - youngest));
            looks.add(new Look(
                    probe.atBytes(),
                    census,
                    Math.max(0.05, Math.min(1, 2 * (probe.atBytes() - lastBytes) / usualGapBytes))));
            lastBytes = probe.atBytes();
        }
        return looks;
    }

    Behaviour likeliest() {
        return fulls.size() < 2 ? steady(seen.survival(0.5), Kinship.NONE) : fromFulls(fulls);
    }

    /** The readings that give the least and the most survival; with {@code quick}, only one of each. */
    List<Behaviour> others(boolean quick) {
        List<Behaviour> others = new ArrayList<>();
        if (fulls.size() < ENOUGH_FULLS) {
            others.add(steady(seen.survival(1), Kinship.STICKY));
            others.add(steady(seen.leastSurvival(), Kinship.NONE));
        }
        SplittableRandom random = new SplittableRandom(SEED);
        for (int i = 0; i < (fulls.size() < 2 ? 0 : quick ? 1 : 1 + RESAMPLES); i++) {
            Behaviour reading = fromFulls(
                    i == 0
                            ? fulls
                            : random.ints(fulls.size(), 0, fulls.size())
                                    .mapToObj(fulls::get)
                                    .toList());
            others.add(reading.with(reading.kinship().weaker(), 2 * i + 1));
            others.add(reading.with(reading.kinship().stronger(), 2 * i + 2));
        }
        return others;
    }

    private Behaviour steady(Survival mortal, Kinship kinship) {
        return new Behaviour(Eras.alike(mortal), fertility, lasting, cohortBytes -> 0, kinship, 0, 1);
    }

    private Behaviour fromFulls(List<Look> looks) {
        List<Look> all = Stream.concat(looks.stream(), markings.stream()).toList();
        AgeCensus pooled = new AgeCensus();
        all.forEach(look -> pooled.add(look.census(), bin -> look.weight()));
        Survival mortal = seen.bound(Survival.fit(pooled));
        Eras eras = changes ? Eras.fit(all, demography.countedBytes(), seen::bound) : Eras.alike(mortal);
        DoubleUnaryOperator swing = cohortBytes -> swing(looks, eras, cohortBytes);
        return new Behaviour(eras, fertility, lasting, swing, seen.kinship(mortal, swing), 0, 1);
    }

    /** How far the censuses lie from what fertility explains, less what sampling alone would scatter them by. */
    private double swing(List<Look> looks, Eras mortal, double cohortBytes) {
        double squaredExcess = 0;
        double squaredDue = 0;
        for (Look look : looks) {
            double aliveBytes = 0;
            double dueBytes = 0;
            for (int bin = 0; bin < Math.min(look.census().bins(), AgeBins.of((long) cohortBytes) + 1); bin++) {
                aliveBytes += look.census().aliveBytes(bin);
                dueBytes += look.census().allocatedBytes(bin)
                        * mortal.at(look.bornBytes(bin)).at((double) AgeBins.startBytes(bin));
            }
            squaredExcess += look.weight()
                    * (Math.pow(aliveBytes - dueBytes, 2)
                            - dueBytes * demography.apparent().sampleBytes() / 2);
            squaredDue += look.weight() * dueBytes * dueBytes;
        }
        return Math.sqrt(Math.max(0, squaredExcess) / Math.max(1, squaredDue));
    }
}
