package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.AgeBins;
import io.shadowheap.simulator.demography.AgeCensus;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.DoubleUnaryOperator;

/** The share of allocated bytes that is alive at each age. It falls with age, and ends at 0. */
final class Survival {
    private final double[] shares;

    /** The bytes alive below the start of each bin. */
    private final double[] belowBytes;

    private Survival(double[] shares) {
        this.shares = shares;
        belowBytes = new double[shares.length + 1];
        for (int bin = 0; bin < shares.length; bin++) {
            belowBytes[bin + 1] =
                    belowBytes[bin] + shares[bin] * (double) (AgeBins.startBytes(bin + 1) - AgeBins.startBytes(bin));
        }
    }

    /** Takes the share at the middle of each bin, up to an age. */
    static Survival of(double oldestBytes, DoubleUnaryOperator shareAtAge) {
        double[] shares = new double[AgeBins.of((long) oldestBytes) + 1];
        double least = 1;
        for (int bin = 0; bin < shares.length; bin++) {
            double ageBytes = (AgeBins.startBytes(bin) + AgeBins.startBytes(bin + 1)) / 2.0;
            least = Math.min(least, Math.max(0, shareAtAge.applyAsDouble(ageBytes)));
            shares[bin] = least;
        }
        return new Survival(shares);
    }

    /** The falling curve that fits a census best, found by pooling neighbouring bins wherever the share rises or passes 1. */
    static Survival fit(AgeCensus census) {
        record Pool(int firstBin, double aliveBytes, double allocatedBytes) {
            double share() {
                return aliveBytes / allocatedBytes;
            }
        }
        Deque<Pool> pools = new ArrayDeque<>();
        for (int bin = 0; bin < census.bins(); bin++) {
            if (census.allocatedBytes(bin) > 0) {
                Pool pool = new Pool(pools.isEmpty() ? 0 : bin, census.aliveBytes(bin), census.allocatedBytes(bin));
                while (!pools.isEmpty()
                        && (pools.getLast().share() < pool.share()
                                || pools.getLast().share() > 1)) {
                    Pool last = pools.removeLast();
                    pool = new Pool(
                            last.firstBin(),
                            last.aliveBytes() + pool.aliveBytes(),
                            last.allocatedBytes() + pool.allocatedBytes());
                }
                pools.add(pool);
            }
        }
        double[] shares = new double[census.bins()];
        pools.forEach(pool ->
                Arrays.fill(shares, pool.firstBin(), shares.length, Math.max(0, Math.min(1, pool.share()))));
        return new Survival(shares);
    }

    /** Up to an age, lowers this curve wherever the bytes below an age would pass a bound.  */
    Survival within(DoubleUnaryOperator mostBelow, double oldestBytes) {
        double[] lowered = shares.clone();
        double sumBytes = 0;
        for (int bin = 0; bin < Math.min(shares.length, AgeBins.of((long) oldestBytes)); bin++) {
            double endBytes = (double) AgeBins.startBytes(bin + 1);
            double binBytes = Math.max(0, Math.min(belowBytes[bin + 1], mostBelow.applyAsDouble(endBytes)) - sumBytes);
            lowered[bin] = binBytes / (endBytes - (double) AgeBins.startBytes(bin));
            sumBytes += binBytes;
        }
        return new Survival(lowered);
    }

    double at(double ageBytes) {
        int bin = AgeBins.of((long) ageBytes);
        return bin < shares.length ? shares[bin] : 0;
    }

    /** The bytes alive, at any moment, that are younger than this. */
    double below(double ageBytes) {
        int bin = Math.min(shares.length, AgeBins.of((long) ageBytes));
        return belowBytes[bin] + at(ageBytes) * Math.max(0, ageBytes - (double) AgeBins.startBytes(bin));
    }

    /**
     * What structures that were alive at one collection gain, and lose again by dying, before the next. Seen from a random
     * moment a structure's growth ahead mirrors its growth behind, so that is the live bytes less those that span both.
     */
    double diedOfGrowth(double cohortBytes) {
        return below(cohortBytes) - cohortBytes * at(cohortBytes);
    }

    double between(double youngestBytes, double oldestBytes) {
        return below(oldestBytes) - below(youngestBytes);
    }
}
