package io.shadowheap.simulator.story;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.scenario.Run;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one run.
 *
 * @param error the OutOfMemoryError's message, or null if the run completed
 * @param allocatedBytes on the heap
 * @param stackBytes what escape analysis kept off it
 * @param caveats where the model departs from a real JVM
 */
public record Story(
        Run run,
        HeapState start,
        List<Moment> moments,
        @Nullable String error,
        long allocatedBytes,
        long stackBytes,
        List<String> caveats) {
    public boolean completed() {
        return error == null;
    }

    public HeapState end() {
        return moments.isEmpty() ? start : moments.get(moments.size() - 1).heap();
    }

    public List<Gc> collections() {
        return moments.stream().map(Moment::gc).filter(Objects::nonNull).toList();
    }

    public long count(CollectionKind kind) {
        return collections().stream().filter(gc -> gc.kind() == kind).count();
    }

    public long promotedBytes() {
        return collections().stream().mapToLong(Gc::promotedBytes).sum();
    }

    public long tracedBytes() {
        return collections().stream().mapToLong(Gc::tracedBytes).sum();
    }
}
