package io.shadowheap.simulator.whatif;

import java.util.List;

/**
 * What the recorded work would do in another heap, with no agent.
 *
 * @param flags the whole heap, as flags to paste
 * @param youngCollections mixed ones included
 * @param youngBytes the young generation's size, which some collectors choose for themselves
 */
public record Prediction(
        List<String> flags,
        long youngBytes,
        Estimate youngCollections,
        Estimate fullCollections,
        Estimate survivedBytes,
        Estimate promotedBytes,
        Estimate gcSeconds,
        Risk outOfMemory) {

    /** Whether the live data would outgrow the heap. */
    public enum Risk {
        NO,
        POSSIBLE,
        LIKELY
    }
}
