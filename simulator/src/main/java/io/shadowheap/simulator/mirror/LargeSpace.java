package io.shadowheap.simulator.mirror;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.sites.Origin;
import io.shadowheap.simulator.sites.Survivor;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The objects born old. Most of G1's humongous arrays cannot be followed, because a weak reference would
 * stop their eager reclaim. They count until the next collection, and after it in the proportion in
 * which the followed ones of their origin have outlived a marking.
 */
final class LargeSpace {
    private final HeapFlags flags;
    /** Each with whether a marking has found it alive. */
    private final Map<Survivor, Boolean> followed = new LinkedHashMap<>();

    private final Map<Origin, Unfollowed> unfollowed = new LinkedHashMap<>();

    private static final class Unfollowed {
        /** Holds the estimate of what is still there. */
        final Survivor standIn;

        double recentBytes;
        double earlierBytes;
        double footprintBytes;
        int followedAlive;
        int followedDead;

        Unfollowed(Origin origin) {
            standIn = new Survivor(origin, 0, 0, 0);
        }

        double bytes() {
            return recentBytes + earlierBytes;
        }

        double lastingBytes() {
            return followedAlive == 0 ? 0 : earlierBytes * followedAlive / (followedAlive + followedDead);
        }

        double residentBytes() {
            return recentBytes + lastingBytes();
        }
    }

    LargeSpace(HeapFlags flags) {
        this.flags = flags;
    }

    double footprintBytes(long sizeBytes, double weightBytes) {
        return weightBytes * LargeObjects.footprintBytes(flags, sizeBytes) / Math.max(1, sizeBytes);
    }

    void add(Survivor survivor) {
        followed.put(survivor, false);
    }

    void addUnfollowed(Origin origin, long sizeBytes, double weightBytes) {
        Unfollowed arrays = of(origin);
        arrays.recentBytes += weightBytes;
        arrays.footprintBytes += footprintBytes(sizeBytes, weightBytes);
    }

    boolean holds(Survivor survivor) {
        return followed.containsKey(survivor);
    }

    void remove(Survivor dead) {
        Unfollowed arrays = of(dead.origin());
        arrays.followedDead++;
        if (Boolean.TRUE.equals(followed.remove(dead))) {
            arrays.followedAlive--;
        }
    }

    /** Whether the next young collection may free regions of old. */
    boolean mayBeReclaimedEagerly() {
        return unfollowed.values().stream().anyMatch(arrays -> arrays.recentBytes > 0);
    }

    /** Takes a collection, once its dead have been removed. */
    void collected(CollectionKind kind) {
        if (!kind.evacuatesYoung()) {
            followed.replaceAll((survivor, judged) -> {
                of(survivor.origin()).followedAlive += judged ? 0 : 1;
                return true;
            });
        }
        for (Unfollowed arrays : unfollowed.values()) {
            arrays.earlierBytes += arrays.recentBytes;
            arrays.recentBytes = 0;
            arrays.standIn.reweigh(arrays.lastingBytes());
        }
    }

    /** The objects' own bytes. */
    double residentBytes() {
        return followed.keySet().stream().mapToDouble(Survivor::weightBytes).sum()
                + unfollowed.values().stream()
                        .mapToDouble(Unfollowed::residentBytes)
                        .sum();
    }

    /** With the unused ends of their regions. */
    double usedBytes() {
        double bytes = 0;
        for (Survivor survivor : followed.keySet()) {
            bytes += footprintBytes(survivor.sizeBytes(), survivor.weightBytes());
        }
        for (Unfollowed arrays : unfollowed.values()) {
            bytes += arrays.footprintBytes * arrays.residentBytes() / Math.max(1, arrays.bytes());
        }
        return bytes;
    }

    double unfollowedBytes() {
        return unfollowed.values().stream().mapToDouble(Unfollowed::bytes).sum();
    }

    double unfollowedReclaimedBytes() {
        return unfollowed.values().stream()
                .mapToDouble(arrays -> arrays.bytes() - arrays.residentBytes())
                .sum();
    }

    private Unfollowed of(Origin origin) {
        return unfollowed.computeIfAbsent(origin, Unfollowed::new);
    }
}
