package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.rules.MixedCollections;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Fate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** G1's old regions and humongous objects. */
final class G1Old {
    final Regions regions;

    private final Parts parts;
    private final ObjectGraph objects;
    private Ints humongous = new Ints();
    private long humongousBytes;

    G1Old(Parts parts) {
        this.parts = parts;
        this.objects = parts.objects();
        this.regions = new Regions(parts);
    }

    /** In whole regions. */
    long humongousBytes() {
        return humongousBytes;
    }

    long usedBytes() {
        return regions.usedBytes() + humongousBytes;
    }

    long footprintBytes() {
        return regions.count() * parts.flags().regionBytes() + humongousBytes;
    }

    List<Ints> objects() {
        return Stream.concat(regions.all().stream().map(Space::objects), Stream.of(humongous))
                .toList();
    }

    void add(int id) {
        objects.makeOld(id);
        regions.add(id);
    }

    void addHumongous(int id) {
        objects.makeOld(id);
        humongous.add(id);
        humongousBytes += LargeObjects.footprintBytes(parts.flags(), objects.size(id));
    }

    /** Returns how many it freed. */
    int freeHumongous(IntPredicate isDead) {
        Ints before = humongous;
        humongous = new Ints();
        humongousBytes = 0;
        parts.journal().visited(before.size());
        before.forEach(id -> {
            if (isDead.test(id)) {
                parts.free(id, Fate.FREED);
            } else {
                addHumongous(id);
            }
        });
        return before.size() - humongous.size();
    }

    /** Frees the regions that are wholly dead, and returns those that are mostly so. */
    List<Candidates.Candidate> cleanUp(Cycle cycle) {
        cycle.remark();
        freeHumongous(cycle::foundDead);
        humongous.forEach(id -> parts.note(id, cycle.survivor(id)));
        List<Candidates.Candidate> candidates = new ArrayList<>();
        for (Space region : regions.all()) {
            Ints ids = region.objects();
            long liveBytes = IntStream.range(0, ids.size())
                    .map(ids::get)
                    .filter(id -> !cycle.foundDead(id))
                    .mapToLong(objects::size)
                    .sum();
            if (liveBytes == 0) {
                regions.take(List.of(region)).forEach(id -> parts.free(id, Fate.FREED));
                continue;
            }
            ids.forEach(id -> parts.note(id, cycle.foundDead(id) ? Fate.FOUND_DEAD : cycle.survivor(id)));
            if (!regions.isOpen(region) && MixedCollections.isCandidate(liveBytes, region.capacityBytes)) {
                candidates.add(new Candidates.Candidate(region, liveBytes));
            }
        }
        return candidates;
    }

    /** Packs all that is alive, here and among {@code young}, into as few regions as it can. */
    void compact(Ints young) {
        objects.trace();
        freeHumongous(id -> !objects.isLive(id));
        humongous.forEach(id -> parts.note(id, Fate.MARKED));
        Ints all = regions.take(regions.all());
        all.addAll(young);
        all.forEach(id -> {
            if (objects.isLive(id)) {
                parts.note(id, objects.isOld(id) ? Fate.COMPACTED : Fate.TENURED);
                add(id);
            } else {
                parts.free(id, objects.isOld(id) ? Fate.FREED : Fate.DIED);
            }
        });
    }
}
