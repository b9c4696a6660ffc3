package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.AgeCensus;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.Tenuring;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** What young collections alone say of lifetimes, and what their difference from the true ones says of nepotism. */
final class SeenLives {
    /** Where the run gave nepotism little chance to show, it is taken as mild. */
    private static final double UNSEEN_SHARE = 0.3;

    /** Fewer samples than this tell nothing about an age. */
    private static final int LEAST_SAMPLES = 20;

    private final Demography.Apparent apparent;
    private final Survival newborn;
    private final double runBytes;
    private final double cycleBytes;
    private final double lastingShare;

    SeenLives(Demography demography, Lasting lasting) {
        apparent = demography.apparent();
        AgeCensus census = apparent.newborn();
        newborn = Survival.fit(census);
        runBytes = Math.max(1.0, (double) demography.countedBytes());
        double judgedBytes = IntStream.range(0, census.bins())
                .mapToDouble(census::allocatedBytes)
                .sum();
        cycleBytes = Math.max(1, judgedBytes / Math.max(1, apparent.collections()));
        lastingShare = (lasting.before(runBytes) - lasting.before(0)) / runBytes;
    }

    /** What of a cohort of this length usually outlives its first collection, and is not there for good. */
    double mortalBytes(double cohortBytes) {
        return Math.max(0, newborn.below(cohortBytes) - lastingShare * cohortBytes);
    }

    /** Young collections keep all that is alive, so a true curve that holds more than they found has met with chance. */
    Survival bound(Survival mortal) {
        return mortal.within(this::mortalBytes, cycleBytes);
    }

    private double mortalShare() {
        return mortalBytes(cycleBytes) / cycleBytes;
    }

    /** Of the bytes that young collections lose sight of, the given share stays alive with each doubling of age. */
    Survival survival(double stayingShare) {
        double[] shares = new double[Tenuring.MAX_AGE + 1];
        shares[0] = newborn.below(cycleBytes) / cycleBytes;
        int age = 0;
        for (;
                age < Tenuring.MAX_AGE && apparent.heldBytes().get(age) > LEAST_SAMPLES * apparent.sampleBytes();
                age++) {
            shares[age + 1] = shares[age]
                    * Math.max(
                            0,
                            1
                                    - apparent.diedBytes().get(age)
                                            / apparent.heldBytes().get(age));
        }
        int known = age + 1;
        return Survival.of(runBytes, ageBytes -> {
            double cycles = ageBytes / cycleBytes;
            double share = cycles < known
                    ? shares[(int) cycles]
                    : shares[known - 1] * Math.pow(stayingShare, Math.log(cycles / known) / Math.log(2));
            return (cycles < 1 ? newborn.at(ageBytes) : share) - lastingShare;
        });
    }

    /** What is left if nepotism explains all that it can: whatever does not fall with age may be dead. */
    Survival leastSurvival() {
        Survival most = survival(0);
        double doubtfulShare = Math.min(1, 5 * apparent.anchoredShare()) * most.at(cycleBytes * 0.9);
        return Survival.of(runBytes, ageBytes -> most.at(ageBytes) - doubtfulShare);
    }

    Kinship kinship(Survival mortal, DoubleUnaryOperator swing) {
        double anchored = apparent.anchoredShare();
        double excessBytes = Math.max(0, mortalBytes(cycleBytes) - mortal.below(cycleBytes));
        double stickiness = stickiness(mortal, excessBytes);
        // Chance alone makes the true figure differ by about this much.
        double noiseBytes = Math.max(1, 0.15 * mortal.below(cycleBytes));
        double grownBytes = anchored * mortal.diedOfGrowth(cycleBytes);
        double growthShare = Math.min(1, (excessBytes + noiseBytes * stickiness) / (grownBytes + noiseBytes));
        // A structure has, on average, no more growth ahead of it than behind it. Only a chain holds more.
        boolean isChain = excessBytes
                > mortal.below(cycleBytes)
                        + LEAST_SAMPLES * apparent.sampleBytes() / Math.max(1, apparent.collections());
        // A chain cannot show while its links outlive a whole Eden. Its sign is then that nothing dies young, although
        // the objects die one by one and not in batches.
        boolean mayBeChain = stickiness > 0.7 && mortal.diedOfGrowth(cycleBytes) < 0.3 * mortal.below(cycleBytes);
        boolean isLikelyChain = isChain || (mayBeChain && swing.applyAsDouble(4 * cycleBytes) < 0.2);
        double chainShare = Math.min(1, mortalShare() / (isChain ? Math.max(0.2, anchored) : 1));
        return new Kinship(
                stickiness,
                growthShare,
                isLikelyChain ? chainShare : 0,
                isChain || mayBeChain ? chainShare : 0,
                cycleBytes);
    }

    /** Compares the deaths seen in the survivor spaces with those that the true lifetimes make due. */
    private double stickiness(Survival mortal, double excessBytes) {
        double dueBytes = 0;
        double diedBytes = 0;
        for (int age = 0; age < Tenuring.MAX_AGE; age++) {
            double before = mortal.between(age * cycleBytes, (age + 1) * cycleBytes);
            double after = mortal.between((age + 1) * cycleBytes, (age + 2) * cycleBytes);
            double wholeBytes = before + lastingShare * cycleBytes + excessBytes;
            dueBytes += apparent.heldBytes().get(age) * (before - after) / Math.max(1, wholeBytes);
            diedBytes += apparent.diedBytes().get(age);
        }
        double priorBytes = 1
                + LEAST_SAMPLES * apparent.sampleBytes() / 2
                + 0.03 * apparent.heldBytes().get(0);
        double sparedBytes = Math.max(0, dueBytes - diedBytes) * Math.min(1, 5 * apparent.anchoredShare());
        return Math.min(
                1, (sparedBytes + UNSEEN_SHARE * priorBytes) / (dueBytes * apparent.anchoredShare() + priorBytes));
    }
}
