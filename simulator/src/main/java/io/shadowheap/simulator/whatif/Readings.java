package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.AgeBins;
import io.shadowheap.simulator.demography.Census;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.Tenuring;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Turns a demography into the behaviours that fit it: the likeliest, and others that the evidence cannot rule out. */
final class Readings {
    private static final int RESAMPLES = 5;
    private static final long SEED = 1;

    /** With fewer full collections than this, lifetimes might as well be as young collections show them. */
    static final int ENOUGH_FULLS = 4;

    /** Where the run gave nepotism no chance to show. */
    private static final Kinship UNSEEN = new Kinship(0.5, 0.2, 0);

    private final Demography demography;
    private final Demography.Apparent apparent;
    private final Lasting lasting;
    private final Survival newborn;
    private final double cycleBytes;
    private final double lastingRate;

    Readings(Demography demography) {
        this.demography = demography;
        apparent = demography.apparent();
        lasting = new Lasting(demography.truth());
        newborn = Survival.fit(apparent.newborn());
        double runBytes = Math.max(1.0, (double) demography.countedBytes());
        cycleBytes = Math.max(
                1,
                Math.min(
                        runBytes / Math.max(1, demography.recorded().youngCollections()),
                        judgedBytes(apparent.newborn())));
        lastingRate = lasting.before(runBytes) / runBytes;
    }

    /** The mean length of the cohorts in a census of the newborn. */
    private static double judgedBytes(Census census) {
        double bytes = IntStream.range(0, census.bins())
                .mapToDouble(census::allocatedBytes)
                .sum();
        return bytes == 0 ? 0 : bytes / census.allocatedBytes(0) * (double) AgeBins.startBytes(1);
    }

    Behaviour likeliest() {
        List<Demography.Probe> fulls = demography.truth().fulls();
        return fulls.size() < 2 ? asSeen(0.5) : fromFulls(fulls);
    }

    /** The readings that give the least and the most survival; with {@code quick}, only one of each. */
    List<Behaviour> others(boolean quick) {
        List<Demography.Probe> fulls = demography.truth().fulls();
        List<Behaviour> others = new ArrayList<>();
        if (fulls.size() < ENOUGH_FULLS) {
            others.add(asSeen(1).with(new Kinship(1, 0.3, 0)));
            others.add(leastAsSeen());
        }
        SplittableRandom random = new SplittableRandom(SEED);
        for (int i = 0; i < (fulls.size() < 2 ? 0 : quick ? 1 : 1 + RESAMPLES); i++) {
            Behaviour reading = fromFulls(
                    i == 0
                            ? fulls
                            : random.ints(fulls.size(), 0, fulls.size())
                                    .mapToObj(fulls::get)
                                    .toList());
            others.add(reading.with(reading.kinship().weaker()));
            others.add(reading.with(reading.kinship().stronger()));
        }
        return others;
    }

    private Behaviour fromFulls(List<Demography.Probe> fulls) {
        Census pooled = new Census();
        fulls.forEach(full -> pooled.add(full.census()));
        demography.truth().markings().forEach(pooled::add);
        Survival counted = Survival.fit(pooled);
        double luck = luck(fulls);
        Survival mortal = Survival.of(
                (double) AgeBins.startBytes(pooled.bins() - 1),
                age -> counted.at(age) * (1 + (luck - 1) * Math.min(1, cycleBytes / age)));
        List<Survival> singles =
                fulls.stream().map(full -> Survival.fit(full.census())).toList();
        return new Behaviour(
                mortal,
                lasting,
                cohortBytes -> bursts(singles.stream()
                        .mapToDouble(single -> single.below(cohortBytes))
                        .toArray()),
                kinship(mortal),
                1);
    }

    /**
     * A few full collections may all fall in calm or in busy moments. The young collections just before them tell by
     * how much, as there are many more of those to compare with.
     */
    private double luck(List<Demography.Probe> fulls) {
        OptionalDouble before = fulls.stream()
                .map(Demography.Probe::rateBefore)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .average();
        double usualRate = newborn.below(cycleBytes) / cycleBytes;
        return before.orElse(0) > 0 ? Math.max(0.5, Math.min(2, usualRate / before.getAsDouble())) : 1;
    }

    private Kinship kinship(Survival mortal) {
        if (apparent.anchoredShare() < 0.2) {
            return UNSEEN;
        }
        double trueBytes = Math.max(1, mortal.below(cycleBytes));
        double excessBytes = Math.max(0, newborn.below(cycleBytes) - lastingRate * cycleBytes - trueBytes)
                / apparent.anchoredShare();
        // On average a structure has no more growth ahead of it than behind it. Only a chain holds more.
        double growthBytes = Math.min(excessBytes, trueBytes);
        double dueBytes = 0;
        double diedBytes = 0;
        for (int age = 0; age < Tenuring.MAX_AGE; age++) {
            double before = mortal.between(age * cycleBytes, (age + 1) * cycleBytes);
            double after = mortal.between((age + 1) * cycleBytes, (age + 2) * cycleBytes);
            double wholeBytes = before + lastingRate * cycleBytes + excessBytes * apparent.anchoredShare();
            dueBytes += apparent.heldBytes().get(age) * (before - after) / Math.max(1, wholeBytes);
            diedBytes += apparent.diedBytes().get(age);
        }
        // Where hardly any survivor was due to die, nothing tells whether it would have.
        double priorBytes =
                10 * apparent.sampleBytes() + 0.05 * apparent.heldBytes().get(0);
        double stickiness =
                (Math.max(0, dueBytes - diedBytes) / apparent.anchoredShare() + UNSEEN.stickiness() * priorBytes)
                        / Math.max(1, dueBytes + priorBytes);
        return new Kinship(Math.min(1, stickiness), growthBytes / trueBytes, (excessBytes - growthBytes) / cycleBytes);
    }

    /** Lifetimes as young collections show them; of the bytes that they lose sight of, a share stays each doubling. */
    private Behaviour asSeen(double stayingShare) {
        double[] shares = new double[Tenuring.MAX_AGE + 1];
        shares[0] = newborn.below(cycleBytes) / cycleBytes;
        int seen = 0;
        for (; seen < Tenuring.MAX_AGE && apparent.heldBytes().get(seen) > 20 * apparent.sampleBytes(); seen++) {
            shares[seen + 1] = shares[seen]
                    * Math.max(
                            0,
                            1
                                    - apparent.diedBytes().get(seen)
                                            / apparent.heldBytes().get(seen));
        }
        int lastSeen = seen;
        Survival mortal = Survival.of((double) demography.countedBytes(), age -> {
            double cycles = age / cycleBytes;
            double share = cycles < 1
                    ? newborn.at(age)
                    : cycles < lastSeen + 1
                            ? shares[(int) cycles]
                            : shares[lastSeen]
                                    * Math.pow(stayingShare, Math.log(cycles / (lastSeen + 1)) / Math.log(2));
            return share - lastingRate;
        });
        double[] bursts = bursts(
                apparent.rates().stream().mapToDouble(rate -> rate * cycleBytes).toArray());
        return new Behaviour(mortal, lasting, cohortBytes -> bursts, Kinship.NONE, 1);
    }

    /** The least that survives if nepotism explains all that it can: what never falls with age may be dead. */
    private Behaviour leastAsSeen() {
        Behaviour seen = asSeen(0);
        double doubtful =
                Math.min(1, 5 * apparent.anchoredShare()) * seen.mortal().at(cycleBytes * 0.9);
        Survival mortal = Survival.of(
                (double) demography.countedBytes(), age -> seen.mortal().at(age) - doubtful);
        return new Behaviour(mortal, lasting, seen.bursts(), Kinship.NONE, 1);
    }

    /** The counts as shares of their mean, drawn towards it by as much as sampling alone would scatter them. */
    private double[] bursts(double[] aliveBytes) {
        double mean = DoubleStream.of(aliveBytes).average().orElse(0);
        double variance = DoubleStream.of(aliveBytes)
                .map(bytes -> (bytes - mean) * (bytes - mean))
                .average()
                .orElse(0);
        if (variance <= mean * apparent.sampleBytes()) {
            return new double[] {1};
        }
        double realShare = Math.sqrt(1 - mean * apparent.sampleBytes() / variance);
        return DoubleStream.of(aliveBytes)
                .map(bytes -> 1 + realShare * (bytes / mean - 1))
                .toArray();
    }
}
