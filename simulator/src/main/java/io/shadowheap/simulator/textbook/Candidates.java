package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.MixedCollections;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.story.Plural;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The old regions that marking found worth emptying, the emptiest first. */
final class Candidates {
    private final Deque<Candidate> waiting = new ArrayDeque<>();
    private final long heapBytes;
    private final int regionsEach;
    private long reclaimableBytes;

    record Candidate(Space region, long liveBytes) {
        long reclaimableBytes() {
            return region.capacityBytes - liveBytes;
        }
    }

    Candidates(List<Candidate> found, long heapBytes) {
        this.heapBytes = heapBytes;
        this.regionsEach = MixedCollections.regionsEach(found.size());
        found.stream().sorted(Comparator.comparingLong(Candidate::liveBytes)).forEach(waiting::add);
        reclaimableBytes = found.stream().mapToLong(Candidate::reclaimableBytes).sum();
    }

    boolean areWorthwhile() {
        return MixedCollections.areWorthwhile(reclaimableBytes, heapBytes);
    }

    List<Space> next() {
        List<Space> regions = new ArrayList<>();
        while (regions.size() < regionsEach && !waiting.isEmpty()) {
            Candidate candidate = waiting.remove();
            reclaimableBytes -= candidate.reclaimableBytes();
            regions.add(candidate.region());
        }
        return regions;
    }

    String outlook() {
        return "Emptying " + Plural.of(waiting.size(), "old region") + " under " + MixedCollections.LIVE_PERCENT
                + "% live would free " + Sizes.readable(reclaimableBytes)
                + (areWorthwhile()
                        ? ", so mixed collections will take " + regionsEach + " at a time."
                        : ", no more than " + MixedCollections.WASTE_PERCENT + "% of the heap, so G1 leaves it.");
    }
}
