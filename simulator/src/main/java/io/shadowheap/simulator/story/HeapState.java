package io.shadowheap.simulator.story;

import io.shadowheap.simulator.rules.Spaces;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The heap at one moment.
 *
 * @param used counts Eden in whole TLABs, as the JVM does
 * @param ageBytes survivor bytes for ages 1 to 15
 * @param survivorIndex which survivor space is From; null where there are not two
 * @param largeBytes the part of old that large and humongous objects born there occupy
 * @param classBytes the method area, which is outside {@code used}
 * @param oldMap for an old generation that is not compacted, how full each equal stretch is, from 0 to 9; else empty
 */
public record HeapState(
        Spaces used,
        Spaces capacity,
        List<Long> ageBytes,
        int tenuringThreshold,
        long survivorTargetBytes,
        @Nullable Integer survivorIndex,
        long largeBytes,
        long classBytes,
        String oldMap) {}
