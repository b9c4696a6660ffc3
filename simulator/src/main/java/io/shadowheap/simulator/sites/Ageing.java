package io.shadowheap.simulator.sites;

import java.util.ArrayList;
import java.util.List;

/** Enters each young survivor's fate at each collection in its origin's life table. */
public final class Ageing {
    private final List<Survivor> young = new ArrayList<>();

    /**
     * Takes a young or mixed collection before the mirror does, while the dead still have their weight.
     *
     * @param onlyYoung whether all that it found dead must have been young
     */
    public void collect(List<Survivor> newcomers, List<Survivor> dead, boolean onlyYoung) {
        young.removeIf(survivor -> survivor.youngBytes() == 0);
        for (Survivor survivor : young) {
            survivor.meet();
        }
        for (Survivor survivor : dead) {
            if (survivor.youngBytes() > 0) {
                survivor.dieYoung(onlyYoung ? survivor.weightBytes() : survivor.youngBytes());
            }
        }
        young.addAll(newcomers);
    }
}
