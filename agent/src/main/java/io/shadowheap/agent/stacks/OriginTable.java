package io.shadowheap.agent.stacks;

import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each class and call stack an id, in bounded memory. As it fills, new origins keep only their site:
 * first those that seldom survive, then all. When it is full they count as other.
 */
public final class OriginTable {
    private static final int MAX_STACKS = 96_000;
    private static final int MAX_ORIGINS = 12_000;
    private static final double FULL_STACKS_FOR_ALL = 0.35;
    private static final double FULL_STACKS_FOR_SURVIVORS = 0.6;

    // What taking a sample allocates, with compressed pointers. HotSpot keeps a Throwable's frames in chunks.
    private static final int BYTES_PER_SAMPLE = 136;
    private static final int BYTES_PER_CHUNK = 680;
    private static final int FRAMES_PER_CHUNK = 32;

    private final AtomicLong sampleBytes = new AtomicLong();
    private final Consumer<TraceEvent> trace;

    private final FrameTable frameTable;
    private final int[] frames = new int[FrameTable.MAX_DEPTH];
    private final LongIntMap stacks = new LongIntMap();
    private final LongIntMap origins = new LongIntMap();
    private final Map<String, Integer> classes = new HashMap<>();

    public OriginTable(Instrumentation instrumentation, Consumer<TraceEvent> trace) {
        this.trace = trace;
        this.frameTable = new FrameTable(new Backtraces(instrumentation), trace);
    }

    /** About how much the host's threads allocated for the samples seen here so far. */
    public long sampleBytes() {
        return sampleBytes.get();
    }

    /** The origin of an object; with no stack, the agent. */
    public int idOf(Class<?> type, @Nullable Throwable stack, boolean likelySurvivor) {
        if (stack == null) {
            return OriginSeen.AGENT;
        }
        int depth = frameTable.read(stack, frames, origins.size() < MAX_ORIGINS);
        sampleBytes.addAndGet(BYTES_PER_SAMPLE + (depth / FRAMES_PER_CHUNK + 1L) * BYTES_PER_CHUNK);

        int top = 0;
        while (top < depth && frames[top] == FrameTable.SAMPLING) {
            top++;
        }
        int site = -1;
        for (int i = depth - 1; i >= top; i--) {
            if (frames[i] == FrameTable.AGENT || frames[i] == FrameTable.SAMPLING) {
                return OriginSeen.AGENT;
            }
            site = frames[i] == FrameTable.UNKNOWN || !frameTable.isInJdk(frames[i]) ? i : site;
        }
        site = site < 0 ? top : site;
        if (site == depth || frames[site] == FrameTable.UNKNOWN) {
            return OriginSeen.OTHER;
        }
        double fullness = Math.max((double) stacks.size() / MAX_STACKS, (double) origins.size() / MAX_ORIGINS);
        int id = find(type, top, depth, fullness < (likelySurvivor ? FULL_STACKS_FOR_SURVIVORS : FULL_STACKS_FOR_ALL));
        return id != OriginSeen.OTHER ? id : find(type, site, site + 1, fullness < 1);
    }

    private int find(Class<?> type, int top, int depth, boolean mayAdd) {
        int stack = StackSeen.EMPTY;
        for (int i = depth - 1; i >= top; i--) {
            if (frames[i] == FrameTable.UNKNOWN) {
                continue;
            }
            int callee = stacks.get(pair(stack, frames[i]));
            if (callee == LongIntMap.ABSENT) {
                if (!mayAdd) {
                    return OriginSeen.OTHER;
                }
                callee = stacks.size() + 1;
                trace.accept(new StackSeen(callee, stack, frames[i]));
                stacks.add(pair(stack, frames[i]), callee);
            }
            stack = callee;
        }
        String name = type.getName();
        Integer classId = mayAdd ? classes.computeIfAbsent(name, unused -> classes.size()) : classes.get(name);
        int id = classId == null ? LongIntMap.ABSENT : origins.get(pair(stack, classId));
        if (id == LongIntMap.ABSENT && mayAdd && classId != null) {
            id = OriginSeen.AGENT + 1 + origins.size();
            trace.accept(new OriginSeen(
                    id, stack, FrameTable.stableName(type.getTypeName()).intern()));
            origins.add(pair(stack, classId), id);
        }
        return id == LongIntMap.ABSENT ? OriginSeen.OTHER : id;
    }

    private static long pair(int first, int second) {
        return ((first + 1L) << 32) | second;
    }
}
