package io.shadowheap.simulator.whatif;

import static io.shadowheap.simulator.rules.Sizes.MIB;

import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.analysis.ScriptedTrace;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Policy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Records a program of which a fifth lives for a fixed time, in the script's heap with 80 MiB of Eden. */
final class Steady {
    static final int RUN_MIB = 8000;

    private final ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
    private final Deque<Long> alive = new ArrayDeque<>();
    private final List<Long> held = new ArrayList<>();

    /** With {@code nepotism}, only a full collection finds any of them dead. */
    static Analysis record(int lifeMebibytes, boolean nepotism, int probes) {
        Steady steady = new Steady();
        int sinceCollection = 0;
        int collections = 0;
        for (int mebibyte = 0; mebibyte < RUN_MIB; mebibyte++) {
            steady.allocate(lifeMebibytes, nepotism);
            if (++sinceCollection == 79) {
                sinceCollection = 0;
                steady.collect(CollectionKind.YOUNG);
                if (probes > 0 && ++collections % (96 / probes) == 0) {
                    steady.held.forEach(steady.script::drop);
                    steady.held.clear();
                    steady.collect(CollectionKind.FULL);
                }
            }
        }
        return steady.script.tick().analysis();
    }

    static Predictor predictor(int lifeMebibytes, boolean nepotism, int probes) {
        return new Predictor(
                record(lifeMebibytes, nepotism, probes).demography().orElseThrow(), List.of());
    }

    private void allocate(int lifeMebibytes, boolean nepotism) {
        script.garbage("request", 2 * MIB / 5);
        alive.add(script.keep("session", MIB / 5));
        script.garbage("request", 2 * MIB / 5);
        if (alive.size() > lifeMebibytes && nepotism) {
            held.add(alive.removeFirst());
        } else if (alive.size() > lifeMebibytes) {
            script.drop(alive.removeFirst());
        }
    }

    /** The JVM's side of it: what did not fit in the survivor space went to old. */
    private void collect(CollectionKind kind) {
        long keptBytes = Math.min(79, alive.size() + held.size()) * (MIB / 5);
        long survivorBytes = Math.min(keptBytes, ScriptedTrace.CAPACITY.survivor());
        Spaces after = kind == CollectionKind.FULL
                ? new Spaces(0, 0, alive.size() * (MIB / 5))
                : new Spaces(0, survivorBytes, keptBytes - survivorBytes);
        script.cause(kind == CollectionKind.FULL ? "JvmtiEnv ForceGarbageCollection" : "Allocation Failure")
                .collect(kind, new Spaces(80 * MIB, 0, 0), after, Policy.UNKNOWN, false);
    }
}
