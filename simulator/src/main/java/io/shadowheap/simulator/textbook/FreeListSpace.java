package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.scenario.Ints;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Plural;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** CMS's old generation: objects never move, and each new one takes the smallest gap that holds it. */
final class FreeListSpace extends Space {
    private static final int MAP_CELLS = 64;
    private static final int FULL_CELL = 9;

    private final TreeSet<Gap> gaps =
            new TreeSet<>(Comparator.comparingLong(Gap::bytes).thenComparingLong(Gap::address));
    private final List<Block> blocks = new ArrayList<>();
    private final long[] usedByCell = new long[MAP_CELLS];
    private final long cellBytes = capacityBytes / MAP_CELLS;

    private record Gap(long address, long bytes) {}

    private record Block(long address, int id) {}

    FreeListSpace(Parts parts) {
        super(parts, parts.capacity().old());
        gaps.add(new Gap(0, capacityBytes));
    }

    @Override
    boolean fits(long sizeBytes) {
        return sizeBytes <= largestGapBytes();
    }

    @Override
    void add(int id) {
        long sizeBytes = parts.objects().size(id);
        Gap gap = Objects.requireNonNull(gaps.ceiling(new Gap(0, sizeBytes)));
        gaps.remove(gap);
        addGap(gap.address() + sizeBytes, gap.address() + gap.bytes());
        place(new Block(gap.address(), id));
    }

    @Override
    Ints takeObjects() {
        Ints ids = new Ints();
        takeBlocks().forEach(block -> ids.add(block.id()));
        addGap(0, capacityBytes);
        return ids;
    }

    /** Turns the dead into gaps, joining those that touch. */
    void sweep(IntPredicate isDead) {
        long top = 0;
        for (Block block : takeBlocks()) {
            if (isDead.test(block.id())) {
                parts.free(block.id(), Fate.FREED);
            } else {
                addGap(top, block.address());
                top = place(block);
            }
        }
        addGap(top, capacityBytes);
    }

    String describeGaps() {
        return Sizes.readable(freeBytes()) + " free in " + Plural.of(gaps.size(), "gap") + ", the largest of "
                + Sizes.readable(largestGapBytes());
    }

    @Override
    String map() {
        StringBuilder map = new StringBuilder();
        for (long bytes : usedByCell) {
            map.append(Math.round((double) FULL_CELL * bytes / cellBytes));
        }
        return map.toString();
    }

    private long largestGapBytes() {
        return gaps.isEmpty() ? 0 : gaps.last().bytes();
    }

    private List<Block> takeBlocks() {
        List<Block> taken = new ArrayList<>(blocks);
        taken.sort(Comparator.comparingLong(Block::address));
        super.takeObjects();
        blocks.clear();
        gaps.clear();
        Arrays.fill(usedByCell, 0);
        return taken;
    }

    /** Returns the block's end. */
    private long place(Block block) {
        super.add(block.id());
        blocks.add(block);
        long end = block.address() + parts.objects().size(block.id());
        for (int cell = (int) (block.address() / cellBytes); cell * cellBytes < end; cell++) {
            usedByCell[cell] += Math.min(end, (cell + 1) * cellBytes) - Math.max(block.address(), cell * cellBytes);
        }
        return end;
    }

    private void addGap(long start, long end) {
        if (end > start) {
            gaps.add(new Gap(start, end - start));
        }
    }
}
