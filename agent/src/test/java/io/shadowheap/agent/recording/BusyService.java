package io.shadowheap.agent.recording;

import static io.shadowheap.simulator.rules.Sizes.MIB;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.Policy;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * The trace of a made-up service that uses all of the sampling budget: 1,500 samples a second over 2,000 stacks, a
 * young collection each tick, which a fifth of the samples survive, and a full one each minute. As a program,
 * {@code BusyService FILE MINUTES} records it.
 */
public final class BusyService {
    static final int TICKS_PER_MINUTE = 120;
    static final long WEIGHT_BYTES = 300_000;
    /** Allocates one sample's worth each tick, which lives for ever. */
    static final String LEAK = "com.shop.Class2.method:2";

    private static final int SAMPLES_PER_TICK = 750;
    private static final int ORIGINS = 2000;
    private static final Spaces CAPACITY = new Spaces(240 * MIB, 120 * MIB, 64_000 * MIB);

    private final Random random = new Random(1);
    private final List<Sample> young = new ArrayList<>();
    private final List<Long> deadInOld = new ArrayList<>();
    private final List<TraceEvent> events = new ArrayList<>();
    private final int origins;
    private final int samplesPerTick;
    private long countedBytes;
    private long lastId;
    private long ticks;

    BusyService(int origins, int samplesPerTick) {
        this.samplesPerTick = samplesPerTick;
        this.origins = origins;
        HeapFlags flags =
                new HeapFlags(Collector.SERIAL, 64_480 * MIB, 64_480 * MIB, 480 * MIB, 2, 2, 2, 50, 0, 0, false, 1);
        events.add(new Started(new Subject("busy", 1, "17", flags, "jvm", false, true, 0), gauges(), 0));
        for (int id = 2; id < 2 + origins; id++) {
            events.add(new FrameSeen(id, new Frame("com.shop.Class" + id, "method", id, false)));
            events.add(new StackSeen(id, id < 4 ? StackSeen.EMPTY : id / 2, id));
            events.add(new OriginSeen(id, id, "com.shop.Type" + id % 50));
        }
    }

    public static void main(String[] args) throws Exception {
        new BusyService(ORIGINS, SAMPLES_PER_TICK)
                .record(Path.of(args[0]), Integer.parseInt(args[1]) * TICKS_PER_MINUTE, Long.MAX_VALUE);
    }

    void record(Path path, int tickCount, long capBytes) throws IOException, ReflectiveOperationException {
        try (RecordingFile file = new RecordingFile(path, capBytes)) {
            TraceWriter writer = new TraceWriter(file);
            for (int i = 0; i < tickCount; i++) {
                writer.write(nextTick());
            }
            writer.end();
        }
    }

    /** The events up to the next tick, and that tick. */
    List<TraceEvent> nextTick() {
        List<Long> died = new ArrayList<>();
        for (Sample sample : young) {
            (random.nextInt(10) == 0 ? deadInOld : died).add(sample.id());
        }
        young.clear();
        boolean isFull = ++ticks % TICKS_PER_MINUTE == 0;
        if (isFull) {
            died.addAll(0, deadInOld);
            deadInOld.clear();
        }
        Map<Integer, Allocations> allocations = new TreeMap<>();
        List<Sample> survivors = new ArrayList<>();
        for (int i = 0; i < samplesPerTick; i++) {
            // As in real programs, a few stacks take most samples, and the same stacks survive.
            int origin = i == 0 ? 2 : 2 + (int) Math.pow(origins, random.nextDouble());
            long sizeBytes = 16 + 8L * (origin % 7 == 0 ? random.nextInt(64) : origin % 9);
            long weightBytes = i == 0 ? WEIGHT_BYTES : WEIGHT_BYTES + ticks % 100 * 37 + sizeBytes / 2;
            countedBytes += i == 0 ? WEIGHT_BYTES : 1 + random.nextInt(2 * (int) WEIGHT_BYTES);
            Sample sample = new Sample(++lastId, origin, sizeBytes, weightBytes, countedBytes);
            allocations.merge(
                    origin,
                    new Allocations(origin, 1, weightBytes),
                    (one, other) -> new Allocations(origin, one.samples() + 1, one.bytes() + other.bytes()));
            if (i == 0 || origin % 5 == 0) {
                survivors.add(sample);
                if (i > 0) {
                    young.add(sample);
                }
            }
        }
        Spaces after = new Spaces(0, survivors.size() * WEIGHT_BYTES, ticks * WEIGHT_BYTES);
        events.add(new Collected(
                500 * ticks - 1,
                isFull ? CollectionKind.FULL : CollectionKind.YOUNG,
                "Allocation Failure",
                5,
                countedBytes,
                new HeapChange(new Spaces(CAPACITY.eden(), 0, after.old()), after, CAPACITY, CAPACITY),
                Policy.UNKNOWN,
                false,
                survivors,
                died));
        events.add(new Tick(500 * ticks, countedBytes, List.copyOf(allocations.values()), gauges()));
        List<TraceEvent> tick = List.copyOf(events);
        events.clear();
        return tick;
    }

    private Gauges gauges() {
        Spaces used = new Spaces(0, 0, ticks * WEIGHT_BYTES);
        Map<CollectionKind, Long> collections = Map.of(CollectionKind.YOUNG, ticks - ticks / TICKS_PER_MINUTE);
        return new Gauges(used.total(), used, CAPACITY, null, 2, countedBytes, collections, 5 * ticks);
    }
}
