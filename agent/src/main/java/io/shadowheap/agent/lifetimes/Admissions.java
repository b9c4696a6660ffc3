package io.shadowheap.agent.lifetimes;

import io.shadowheap.agent.sampling.Newborn;
import io.shadowheap.agent.sampling.Thinning;
import io.shadowheap.agent.stacks.OriginTable;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.SizeBand;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.SizesSeen;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Takes in the newborn: names their origins, and holds what the trace has yet to hear of them. */
final class Admissions {
    private final Followed followed;
    private final OriginTable origins;
    private final Thinning thinning;
    private final HumongousCap humongous;
    private final Deque<Large> large = new ArrayDeque<>();
    private final Map<Integer, Allocations> allocations = new TreeMap<>();
    private final Map<Long, Long> bytesBySize = new TreeMap<>();
    private long admitted;

    private record Large(long bornAt, BornLarge event) {}

    Admissions(Followed followed, OriginTable origins, Thinning thinning, HumongousCap humongous) {
        this.followed = followed;
        this.origins = origins;
        this.thinning = thinning;
        this.humongous = humongous;
    }

    long admitted() {
        return admitted;
    }

    void admit(long collections) {
        Rows rows = followed.rows;
        int firstRow = rows.size();
        int row = firstRow;
        boolean leavesGaps = false;
        for (Newborn newborn : followed.admit()) {
            rows.set(row, Rows.ID, ++admitted);
            int origin = origins.idOf(newborn.type, newborn.stack, thinning.isDense(newborn.kind));
            rows.set(row, Rows.ORIGIN, origin);
            thinning.followed(newborn.kind, newborn.weightBytes);
            if (newborn.isLarge()) {
                admitLarge(row, newborn, origin);
            } else if (!newborn.isUnoffered()) {
                add(origin, 1, newborn.weightBytes);
                if (newborn.sizeBytes >= SizeBand.SMALLEST_BYTES) {
                    bytesBySize.merge(SizeBand.upTo(newborn.sizeBytes), newborn.weightBytes, Long::sum);
                }
            }
            leavesGaps |= rows.get(row++, Rows.HANDLE) == 0;
        }
        if (leavesGaps) {
            followed.compact(firstRow, collections);
        }
    }

    private void admitLarge(int row, Newborn newborn, int origin) {
        boolean isFollowed = humongous.admits(newborn.type, newborn.sizeBytes, origin);
        large.add(
                new Large(followed.rows.get(row, Rows.BORN_AT), new BornLarge(followed.rows.sample(row), isFollowed)));
        if (!isFollowed) {
            followed.locked(() -> followed.release(row));
        }
    }

    void add(int origin, int samples, long bytes) {
        Allocations before = allocations.get(origin);
        allocations.put(
                origin,
                before == null
                        ? new Allocations(origin, samples, bytes)
                        : new Allocations(origin, before.samples() + samples, before.bytes() + bytes));
    }

    /** Passes on the large objects born before the collection with this number. */
    void announceLarge(long collection, Consumer<TraceEvent> trace) {
        while (!large.isEmpty() && large.getFirst().bornAt() < collection) {
            trace.accept(large.removeFirst().event());
        }
    }

    /** Passes on the sizes seen since the last call. */
    void announceSizes(Consumer<TraceEvent> trace) {
        List<SizeBand> bands = new ArrayList<>();
        bytesBySize.forEach((upToBytes, bytes) -> bands.add(new SizeBand(upToBytes, bytes)));
        bytesBySize.clear();
        if (!bands.isEmpty()) {
            trace.accept(new SizesSeen(bands));
        }
    }

    /** The samples since the last call, by origin. */
    List<Allocations> takeAllocations() {
        List<Allocations> taken = List.copyOf(allocations.values());
        allocations.clear();
        return taken;
    }
}
