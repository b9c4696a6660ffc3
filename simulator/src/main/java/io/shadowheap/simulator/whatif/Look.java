package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.AgeBins;
import io.shadowheap.simulator.demography.AgeCensus;

/** A census with the births that it covers weighed by their fertility, and the weight that it deserves. */
record Look(long atBytes, AgeCensus census, double weight) {
    /** When the objects of one of its bins were born. */
    double bornBytes(int bin) {
        return Math.max(0, atBytes - (AgeBins.startBytes(bin) + AgeBins.startBytes(bin + 1)) / 2.0);
    }
}
