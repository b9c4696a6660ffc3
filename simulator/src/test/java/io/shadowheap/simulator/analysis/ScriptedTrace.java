package io.shadowheap.simulator.analysis;

import static io.shadowheap.simulator.rules.Sizes.MIB;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.Policy;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.Merged;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a trace by hand, on a heap with 80 MiB of Eden, 10 MiB survivors and 200 MiB of old. */
public final class ScriptedTrace {
    public static final Spaces CAPACITY = new Spaces(80 * MIB, 10 * MIB, 200 * MIB);

    private final Analysis analysis;
    private final Map<String, Integer> origins = new HashMap<>();
    private final List<Allocations> allocations = new ArrayList<>();
    private final List<Sample> newborn = new ArrayList<>();
    private final List<Long> dying = new ArrayList<>();
    private List<Sample> lastSpared = List.of();
    private boolean ticks = true;
    private long countedBytes;
    private long millis;
    private long lastId;
    private String cause = "Allocation Failure";

    public ScriptedTrace(Collector collector) {
        this(flags(collector), Spaces.EMPTY, false);
    }

    public ScriptedTrace(HeapFlags flags, Spaces inherited, boolean attached) {
        Subject subject = new Subject("script", 1, "17", flags, "jvm", attached, true, 0);
        analysis = new Analysis(new Started(subject, gauges(inherited), 0));
    }

    public static HeapFlags flags(Collector collector) {
        long regionBytes = collector == Collector.G1 ? MIB : 0;
        return new HeapFlags(
                collector,
                300 * MIB,
                300 * MIB,
                100 * MIB,
                2,
                8,
                15,
                50,
                0,
                regionBytes,
                collector == Collector.PARALLEL,
                1);
    }

    public Analysis analysis() {
        return analysis;
    }

    /** Allocates bytes that die before their first collection. */
    public ScriptedTrace garbage(String site, long bytes) {
        countedBytes += bytes;
        allocations.add(new Allocations(origin(site), 1, bytes));
        return this;
    }

    /** Allocates bytes that live until they are dropped, and returns their id. */
    public long keep(String site, long bytes) {
        garbage(site, bytes);
        newborn.add(new Sample(++lastId, origin(site), 64, bytes, countedBytes));
        return lastId;
    }

    public long large(String site, long bytes, boolean followed) {
        countedBytes += bytes;
        analysis.accept(new BornLarge(new Sample(++lastId, origin(site), bytes, bytes, countedBytes), followed));
        return lastId;
    }

    /** The next collection finds it dead. */
    public ScriptedTrace drop(long id) {
        if (!newborn.removeIf(sample -> sample.id() == id)) {
            dying.add(id);
        }
        return this;
    }

    public ScriptedTrace merge(long kept, long dropped) {
        analysis.accept(new Merged(kept, dropped));
        return this;
    }

    /** The cause of the collections from now on. */
    public ScriptedTrace cause(String name) {
        cause = name;
        return this;
    }

    /** Ends a concurrent cycle that spares the newborn, so that only the next one tells of them. */
    public ScriptedTrace cycleThatSpares() {
        List<Sample> spared = List.copyOf(newborn);
        newborn.retainAll(lastSpared);
        List<Sample> judged = List.copyOf(newborn);
        collect(CollectionKind.OLD);
        newborn.addAll(spared);
        newborn.removeAll(judged);
        lastSpared = List.copyOf(newborn);
        return this;
    }

    /** A young collection, and then this much garbage before the next tick. */
    public ScriptedTrace youngThenGarbage(String site, long bytes) {
        ticks = false;
        young().garbage(site, bytes);
        ticks = true;
        return tick();
    }

    public ScriptedTrace young() {
        return collect(CollectionKind.YOUNG);
    }

    public ScriptedTrace young(int times) {
        IntStream.range(0, times).forEach(i -> young());
        return this;
    }

    public ScriptedTrace collect(CollectionKind kind) {
        return collect(kind, Spaces.EMPTY, Spaces.EMPTY, new Policy(0, CAPACITY.survivor()), false);
    }

    /** A collection of which the JVM reports these figures. */
    public ScriptedTrace collect(
            CollectionKind kind, Spaces realBefore, Spaces realAfter, Policy policy, boolean blurred) {
        boolean marks = kind == CollectionKind.OLD && analysis.ledger().isPresent();
        HeapChange heap = new HeapChange(realBefore, realAfter, CAPACITY, CAPACITY);
        boolean takesEden = !marks && !(kind == CollectionKind.YOUNG && heap.wasRefused());
        analysis.accept(new Collected(
                millis,
                kind,
                cause,
                1,
                countedBytes,
                marks ? null : heap,
                policy,
                blurred,
                takesEden ? List.copyOf(newborn) : List.of(),
                takesEden || marks ? List.copyOf(dying) : List.of()));
        if (takesEden) {
            newborn.clear();
        }
        if (takesEden || marks) {
            dying.clear();
        }
        return ticks ? tick() : this;
    }

    public ScriptedTrace tick() {
        millis += 500;
        analysis.accept(new Tick(millis, countedBytes, List.copyOf(allocations), gauges(Spaces.EMPTY)));
        allocations.clear();
        return this;
    }

    public Snapshot snapshot() {
        return tick().analysis.snapshot();
    }

    public ShadowHeap shadow() {
        return snapshot().shadow();
    }

    public SiteFigures site(String site) {
        return snapshot().sites().stream()
                .filter(figures -> figures.site().equals(site) || figures.site().equals("app." + site + ":1"))
                .findFirst()
                .orElseThrow();
    }

    private int origin(String site) {
        return origins.computeIfAbsent(site, _ -> {
            int id = origins.size() + 2;
            analysis.accept(new FrameSeen(id, new Frame("app", site, 1, false)));
            analysis.accept(new StackSeen(id, StackSeen.EMPTY, id));
            analysis.accept(new OriginSeen(id, id, "byte[]"));
            return id;
        });
    }

    private Gauges gauges(Spaces used) {
        return new Gauges(used.total(), used, CAPACITY, null, null, countedBytes, Map.of(), 0);
    }
}
