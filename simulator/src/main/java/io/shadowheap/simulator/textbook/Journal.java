package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.scenario.BadScenarioException;
import io.shadowheap.simulator.scenario.Limits;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Step;
import io.shadowheap.simulator.snapshot.CollectionFlow;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.HeapState;
import io.shadowheap.simulator.story.Moment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a run's story as it happens, and ends a run that outgrows the limits. */
final class Journal {
    private final String file;
    private final List<Moment> moments = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> labelsByName = new HashMap<>();
    private final Activity activity = new Activity();
    private final FateTally moves = new FateTally();
    private final List<String> reasons = new ArrayList<>();
    private int line;
    private int collections;
    private long visits;

    /** A collection that has begun. */
    record Begun(CollectionKind kind, Cause cause, Spaces before) {}

    Journal(Run run) {
        this.file = run.file();
    }

    List<Moment> moments() {
        return List.copyOf(moments);
    }

    int collections() {
        return collections;
    }

    int label(String name) {
        return labelsByName.computeIfAbsent(name, added -> {
            labels.add(added);
            return labels.size() - 1;
        });
    }

    void running(Step step) {
        line = step.line();
        activity.running(step);
    }

    void born(int label, long sizeBytes, Fate fate) {
        activity.born(label, sizeBytes, fate);
    }

    void endActivity(HeapState heap) {
        activity.take(line, labels, heap).ifPresent(this::add);
    }

    void remark(Step.Say say, HeapState heap) {
        endActivity(heap);
        line = say.line();
        add(new Moment(Moment.Type.REMARK, line, say.text(), List.of(), List.of(), null, heap));
    }

    /** Tells of something that the collector does between collections. */
    void event(String headline, String reason, HeapState heap) {
        endActivity(heap);
        add(new Moment(Moment.Type.COLLECTOR, line, headline, List.of(reason), List.of(), null, heap));
    }

    void outOfMemory(OutOfRoom error, HeapState heap) {
        endActivity(heap);
        String headline = "java.lang.OutOfMemoryError: " + error.getMessage();
        add(new Moment(Moment.Type.OUT_OF_MEMORY, line, headline, List.of(error.reason()), List.of(), null, heap));
    }

    Begun begin(CollectionKind kind, Cause cause, HeapState heap) {
        endActivity(heap);
        explain(cause.reason());
        return new Begun(kind, cause, heap.used());
    }

    void explain(String sentence) {
        reasons.add(sentence);
    }

    void move(int label, long sizeBytes, Fate fate, int age, boolean nepotism) {
        visits++;
        moves.add(label, fate, age, nepotism, 1, sizeBytes);
    }

    /** Takes the garbage that has no entry in the object graph. */
    void died(FateTally garbage) {
        garbage.rows().forEach(row -> moves.add(row.label, Fate.DIED, 0, false, row.objects, row.bytes));
        garbage.clear();
    }

    void visited(long count) {
        visits += count;
    }

    Gc end(Begun begun, HeapState heap) {
        Map<TenureReason, Long> tenured = new EnumMap<>(TenureReason.class);
        long promotedBytes = 0;
        for (FateTally.Row row : moves.rows()) {
            TenureReason reason = row.fate.tenureReason();
            if (reason != null) {
                tenured.merge(reason, row.bytes, Long::sum);
                promotedBytes += reason.isPromotion() ? row.bytes : 0;
            }
        }
        CollectionFlow.Moves flow = new CollectionFlow.Moves(
                begun.before(),
                heap.used(),
                moves.bytes(Fate::isReclaimed),
                moves.bytes(fate -> fate == Fate.COPIED),
                Collections.unmodifiableMap(tenured));
        Gc gc = new Gc(
                ++collections,
                begun.kind(),
                begun.cause().name(),
                flow,
                promotedBytes,
                moves.bytes(Fate::isTraced),
                moves.bytes(fate -> fate == Fate.STUCK) > 0);
        add(new Moment(
                Moment.Type.COLLECTION, line, headline(gc), List.copyOf(reasons), moves.moves(labels), gc, heap));
        reasons.clear();
        moves.clear();
        if (visits > Limits.VISITS) {
            throw mistake(Limits.passed(Limits.VISITS, "objects visited by collections"));
        }
        return gc;
    }

    BadScenarioException mistake(String cause) {
        return new BadScenarioException(file, line, cause);
    }

    private static String headline(Gc gc) {
        return "GC " + gc.number() + ": "
                + switch (gc.kind()) {
                    case YOUNG -> "young (minor), stops the world";
                    case MIXED -> "mixed, stops the world";
                    case OLD -> "old (major), mostly concurrent";
                    case FULL -> "full, stops the world";
                };
    }

    private void add(Moment moment) {
        if (moments.size() == Limits.MOMENTS) {
            throw mistake(Limits.passed(Limits.MOMENTS, "collections and steps to tell of"));
        }
        moments.add(moment);
    }
}
