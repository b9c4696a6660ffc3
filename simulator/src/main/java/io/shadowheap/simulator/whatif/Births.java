package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.LargeObjects;

/**
 * Where a program's objects are born in one heap.
 *
 * @param largeShare the share of allocation that goes straight to old
 * @param footprintShare the room that this takes there
 * @param survivalScale what is left of the demography's survivors once large objects have moved out of Eden, or into it
 */
record Births(double largeShare, double footprintShare, double survivalScale) {
    /** The bytes of the objects that filled the recorded Eden, on average. */
    static double inRecordedEden(Demography demography) {
        Demography.Recorded recorded = demography.recorded();
        Births births = of(demography, new Layout(demography.subject().flags(), recorded.meanCapacity(), 0));
        return recorded.meanFilling().countedBytes()
                * (double) (demography.allocatedBytes() + demography.agentBytes())
                / Math.max(1.0, (double) demography.countedBytes())
                * (1 - births.largeShare());
    }

    static Births of(Demography demography, Layout layout) {
        double survivedBytes = demography.apparent().survivedBytes();
        double runBytes = Math.max(1.0, (double) demography.countedBytes());
        long edenBytes = layout.capacity().eden();
        double large = 0;
        double footprint = 0;
        double scale = 1;
        for (Demography.SizeUse use : demography.sizes()) {
            long size = use.upToBytes();
            // Parallel looks at how much of Eden is free, so try it a quarter and three quarters full.
            double oldShare = (LargeObjects.isBornOld(layout.flags(), size, edenBytes, edenBytes / 4) ? 0.5 : 0)
                    + (LargeObjects.isBornOld(layout.flags(), size, edenBytes, edenBytes / 4 * 3) ? 0.5 : 0);
            double share = use.allocatedBytes() / runBytes;
            large += share * oldShare;
            footprint += share * oldShare * (double) LargeObjects.footprintBytes(layout.flags(), size) / (double) size;
            scale += use.wereLarge()
                    ? share * (1 - oldShare)
                    : -oldShare * (double) use.survivedBytes() / Math.max(1, survivedBytes);
        }
        return new Births(Math.min(0.99, large), footprint, Math.max(0, scale));
    }
}
