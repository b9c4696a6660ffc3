package io.shadowheap.agent.recording;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.Merged;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a trace that has lost its oldest ticks into the one that an agent would have written had it attached at the
 * first tick left: totals and times count from there, and older objects are known only as part of the heap.
 */
final class Resumption implements Consumer<TraceEvent> {
    private final Consumer<TraceEvent> listener;
    private final List<TraceEvent> definitions = new ArrayList<>();
    /** For each followed object born since the start, the id under which the listener knows it. */
    private final Map<Long, Long> known = new HashMap<>();

    private @Nullable Subject subject;
    private @Nullable Tick start;

    Resumption(Consumer<TraceEvent> listener) {
        this.listener = listener;
    }

    /** How far into the whole trace this one starts. */
    long startMillis() {
        return start == null ? 0 : start.atMillis();
    }

    @Override
    public void accept(TraceEvent event) {
        if (start != null) {
            translate(event, start);
        } else if (event instanceof Started started) {
            subject = started.subject();
        } else if (event instanceof Tick tick) {
            begin(requireNonNull(subject), tick);
        } else if (TraceWriter.isDefinition(event)) {
            definitions.add(event);
        }
    }

    private void begin(Subject whole, Tick tick) {
        start = tick;
        listener.accept(new Started(whole.resumedAt(tick.atMillis()), since(tick.heap(), tick.heap()), 0));
        definitions.forEach(listener);
        definitions.clear();
    }

    private void translate(TraceEvent event, Tick from) {
        if (event instanceof Tick tick) {
            listener.accept(new Tick(
                    tick.atMillis() - from.atMillis(),
                    tick.countedBytes() - from.countedBytes(),
                    tick.allocations(),
                    since(from.heap(), tick.heap())));
        } else if (event instanceof Collected collected) {
            listener.accept(since(from, collected));
        } else if (event instanceof BornLarge born) {
            admit(from, born.sample(), born.followed())
                    .ifPresent(sample -> listener.accept(new BornLarge(sample, born.followed())));
        } else if (event instanceof Merged merged) {
            merge(merged);
        } else {
            listener.accept(event);
        }
    }

    private Collected since(Tick from, Collected event) {
        List<Long> died = event.died().stream()
                .map(known::remove)
                .filter(Objects::nonNull)
                .toList();
        return new Collected(
                Math.max(0, event.atMillis() - from.atMillis()),
                event.kind(),
                event.cause(),
                event.pauseMillis(),
                Math.max(0, event.countedBytes() - from.countedBytes()),
                event.heap(),
                event.policy(),
                event.blurred(),
                event.survivors().stream()
                        .flatMap(sample -> admit(from, sample, true).stream())
                        .toList(),
                died);
    }

    private Optional<Sample> admit(Tick from, Sample sample, boolean followed) {
        long birthBytes = sample.birthBytes() - from.countedBytes();
        if (birthBytes <= 0) {
            return Optional.empty();
        }
        if (followed) {
            known.put(sample.id(), sample.id());
        }
        return Optional.of(
                new Sample(sample.id(), sample.origin(), sample.sizeBytes(), sample.weightBytes(), birthBytes));
    }

    /** A newer object that was merged into an older one shares its fate from then on, and must not live for ever. */
    private void merge(Merged merged) {
        Long dropped = known.remove(merged.dropped());
        Long kept = dropped == null ? null : known.putIfAbsent(merged.kept(), dropped);
        if (kept != null && dropped != null) {
            listener.accept(new Merged(kept, dropped));
        }
    }

    private static Gauges since(Gauges from, Gauges now) {
        Map<CollectionKind, Long> collections = new EnumMap<>(CollectionKind.class);
        now.collections()
                .forEach((kind, count) ->
                        collections.put(kind, count - from.collections().getOrDefault(kind, 0L)));
        Long fromBytes = from.allocatedBytes();
        Long nowBytes = now.allocatedBytes();
        return new Gauges(
                now.heapUsedBytes(),
                now.used(),
                now.capacity(),
                now.ageBytes(),
                now.tenuringThreshold(),
                fromBytes == null || nowBytes == null ? null : nowBytes - fromBytes,
                collections,
                now.pauseMillis() - from.pauseMillis());
    }
}
