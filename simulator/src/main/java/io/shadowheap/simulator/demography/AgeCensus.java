package io.shadowheap.simulator.demography;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;

/** What collections found alive, by age, beside what had been allocated at those ages. */
public final class AgeCensus {
    private double[] aliveBytes = {};
    private double[] allocatedBytes = {};

    public AgeCensus copy() {
        return weighed((youngest, oldest) -> 1);
    }

    /** A copy in which what was allocated at each span of ages counts for a factor more. */
    public AgeCensus weighed(DoubleBinaryOperator factor) {
        AgeCensus copy = new AgeCensus();
        copy.add(this, bin -> 1);
        for (int bin = 0; bin < bins(); bin++) {
            copy.allocatedBytes[bin] *=
                    factor.applyAsDouble((double) AgeBins.startBytes(bin), (double) AgeBins.startBytes(bin + 1));
        }
        return copy;
    }

    /** Adds another's counts to this one. */
    public void add(AgeCensus other, IntToDoubleFunction weightOfBin) {
        reach(other.bins() - 1);
        for (int bin = 0; bin < other.bins(); bin++) {
            double weight = weightOfBin.applyAsDouble(bin);
            aliveBytes[bin] += weight * other.aliveBytes[bin];
            allocatedBytes[bin] += weight * other.allocatedBytes[bin];
        }
    }

    /** Notes that one collection judged every object in this span of ages. */
    public void cover(long youngestBytes, long oldestBytes) {
        reach(AgeBins.of(oldestBytes));
        for (int bin = AgeBins.of(youngestBytes); bin <= AgeBins.of(oldestBytes); bin++) {
            long from = Math.max(youngestBytes, AgeBins.startBytes(bin));
            allocatedBytes[bin] += (double) Math.max(0, Math.min(oldestBytes, AgeBins.startBytes(bin + 1)) - from);
        }
    }

    /** Counts bytes as alive at an age that is covered; negative to take them out again. */
    public void addAlive(long ageBytes, double bytes) {
        aliveBytes[Math.min(bins() - 1, AgeBins.of(ageBytes))] += bytes;
    }

    public int bins() {
        return aliveBytes.length;
    }

    public double aliveBytes(int bin) {
        return aliveBytes[bin];
    }

    public double allocatedBytes(int bin) {
        return allocatedBytes[bin];
    }

    private void reach(int bin) {
        if (bin >= bins()) {
            aliveBytes = Arrays.copyOf(aliveBytes, bin + 1);
            allocatedBytes = Arrays.copyOf(allocatedBytes, bin + 1);
        }
    }
}
