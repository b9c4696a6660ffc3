package io.shadowheap.simulator.demography;

import java.util.Arrays;

/** What collections found alive, by age, beside what had been allocated at those ages. */
public final class Census {
    private double[] aliveBytes = {};
    private double[] allocatedBytes = {};

    /** Adds another's counts to this one. */
    public void add(Census other) {
        reach(other.bins() - 1);
        for (int bin = 0; bin < other.bins(); bin++) {
            aliveBytes[bin] += other.aliveBytes[bin];
            allocatedBytes[bin] += other.allocatedBytes[bin];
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
