package io.shadowheap.agent;

import io.shadowheap.agent.support.Promise;
import io.shadowheap.agent.view.Health;
import io.shadowheap.agent.view.HeapView;
import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Feeds the trace to the analysis a tick at a time, so that readers never see half of one. */
final class LiveView implements HeapView, Consumer<TraceEvent> {
    private final Promise<Analysis> started = new Promise<>();
    private final Deque<TraceEvent> pending = new ArrayDeque<>();
    private final Function<Snapshot, Health> health;
    private final WhatIfHeaps whatIfHeaps = new WhatIfHeaps();
    private @Nullable Snapshot snapshot;

    LiveView(Function<Snapshot, Health> health) {
        this.health = health;
    }

    @Override
    public void accept(TraceEvent event) {
        pending.add(event);
        if (event instanceof Tick) {
            // Not at once, since the start comes on the host's main thread.
            if (pending.getFirst() instanceof Started start) {
                started.complete(new Analysis(start));
                pending.removeFirst();
            }
            Analysis analysis = started.join();
            synchronized (this) {
                snapshot = null;
                while (!pending.isEmpty()) {
                    analysis.accept(pending.removeFirst());
                }
            }
        }
    }

    /** Releases readers that wait for a start which will not come. */
    void abandon() {
        started.cancel();
    }

    /** Asks the analysis something, between two ticks. */
    <T> T read(Function<Analysis, T> question) {
        Analysis analysis = started.join();
        synchronized (this) {
            return question.apply(analysis);
        }
    }

    @Override
    public Snapshot snapshot() {
        return read(analysis -> {
            if (snapshot == null) {
                snapshot = analysis.snapshot();
            }
            return snapshot;
        });
    }

    @Override
    public Snapshot outline() {
        return read(Analysis::outline);
    }

    @Override
    public List<HistoryPoint> history() {
        return read(Analysis::history);
    }

    @Override
    public Profile profile() {
        return read(Analysis::profile);
    }

    @Override
    public Leaks leaks() {
        return read(Analysis::leaks);
    }

    @Override
    public Optional<Demography> demography() {
        return read(Analysis::demography);
    }

    void openWhatIfHeaps(List<String> texts, HeapFlags real) {
        whatIfHeaps.open(texts, real);
    }

    @Override
    public Map<String, ShadowHeap> whatIfHeaps() {
        return whatIfHeaps.states(this::demography);
    }

    @Override
    public Health health() {
        return health.apply(snapshot());
    }
}
