package io.shadowheap.simulator.snapshot;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import java.util.List;
import java.util.Map;

/**
 * The modelled heap. Its totals never fall.
 *
 * @param ageBytes survivor bytes for ages 1 to 15
 * @param survivorIndex which survivor space is in use, 0 or 1
 * @param tlabWasteBytes Eden lost to unused ends of TLABs in all, on top of {@code allocatedBytes}
 * @param humongousBytes the part of old that objects born there occupy
 * @param inherited the part of {@code used} that was there before the agent: measured, not modelled
 * @param unfollowedBytes humongous arrays allocated in all that were not followed
 */
public record ShadowHeap(
        Spaces used,
        Spaces capacity,
        List<Long> ageBytes,
        int tenuringThreshold,
        long survivorTargetBytes,
        int survivorIndex,
        long allocatedBytes,
        long tlabWasteBytes,
        long survivedBytes,
        long promotedBytes,
        Map<TenureReason, Long> tenuredBytes,
        Map<CollectionKind, Long> collections,
        long humongousBytes,
        Spaces inherited,
        long unfollowedBytes) {}
