package io.shadowheap.benchmarks.workloads.habits;

import io.shadowheap.benchmarks.workloads.Inputs;
import io.shadowheap.benchmarks.workloads.Window;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;

/** Programs that do not leak, though their heaps grow for a while. */
@SuppressWarnings("ModifiedButNotUsed") // Their collections are there to hold memory.
final class Sound {
    private static final int STEPS = Program.STEPS;

    static final List<Program> PROGRAMS = List.of(
            sound("queue", "a queue that is full a third of the way through", () -> window(STEPS / 3, 2000, 1)),
            sound("lru", "an LRU cache that starts to evict about half-way", Sound::lru),
            sound(
                    "slow-cache",
                    "a cache that starts to evict after three quarters",
                    () -> window(STEPS * 3 / 4, 1000, 1)),
            sound("random-eviction", "a table whose slots are overwritten at random", Sound::randomEviction),
            sound("warm-up", "loads reference data for the first 60%", Sound::warmUp),
            sound("memo", "memoises a function, ever more seldom on a new argument", Sound::memo),
            sound("old-garbage", "promotes 200 MB that then dies in old", () -> window(1500, 10_000, 1)),
            sound("batches", "fills a batch and flushes it, three times and a half", Sound::batches),
            sound("tide", "a backlog that swells and ebbs, and ends at its highest", Sound::tide),
            sound("buffer-pool", "keeps the last twenty 1 MiB buffers", () -> window(20, 1 << 20, 200)),
            sound("weak-map", "a `WeakHashMap` whose keys die", Sound::weakMap));

    private Sound() {}

    private static Program sound(String name, String habit, Callable<Program.Step> start) {
        return new Program(name, habit, false, start);
    }

    private static Program.Step window(int capacity, int bytes, int everySteps) {
        var window = new Window<byte[]>(capacity);
        return step -> {
            if (step % everySteps == 0) {
                window.add(new byte[bytes]);
            }
        };
    }

    private static Program.Step lru() {
        var inputs = new Inputs(3);
        var cache = new LinkedHashMap<Integer, long[]>(16, 0.75f, true);
        return step -> {
            cache.computeIfAbsent(inputs.skewedBelow(100_000), key -> new long[200]);
            if (cache.size() > 7000) {
                cache.remove(cache.keySet().iterator().next());
            }
        };
    }

    private static Program.Step randomEviction() {
        var inputs = new Inputs(4);
        var slots = new byte[STEPS / 4][];
        return step -> slots[inputs.below(slots.length)] = new byte[3000];
    }

    private static Program.Step warmUp() {
        var inputs = new Inputs(5);
        var names = new TreeMap<Integer, String>();
        return step -> {
            if (step < STEPS * 0.6) {
                names.put(step, inputs.words(60));
            }
        };
    }

    private static Program.Step memo() {
        var inputs = new Inputs(6);
        var results = new HashMap<Integer, double[]>();
        return step -> results.computeIfAbsent(inputs.below(STEPS / 3), argument -> new double[150]);
    }

    private static Program.Step batches() {
        var batch = new ArrayList<byte[]>();
        return step -> {
            batch.add(new byte[4000]);
            if (batch.size() > STEPS / 3.5) {
                batch.clear();
            }
        };
    }

    private static Program.Step tide() {
        var backlog = new ArrayDeque<byte[]>();
        return step -> {
            backlog.add(new byte[3000]);
            while (backlog.size() > 2000 - 1500 * Math.cos(5 * Math.PI * step / STEPS)) {
                backlog.remove();
            }
        };
    }

    private static Program.Step weakMap() {
        var attributes = new WeakHashMap<Object, byte[]>();
        var open = new Window<Object>(3000);
        return step -> {
            var connection = new Object();
            open.add(connection);
            attributes.put(connection, new byte[1500]);
        };
    }
}
