package io.shadowheap.agent.simulate;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Move;
import io.shadowheap.simulator.story.Story;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code simulate --format json} prints. Scripts depend on these names.
 *
 * @param outcome {@code completed} or {@code out-of-memory}
 * @param compared the scenario's other runs
 */
public record JsonStory(
        String label,
        List<String> flags,
        String outcome,
        @Nullable String error,
        Spaces capacity,
        Spaces used,
        long allocatedBytes,
        long stackBytes,
        List<String> caveats,
        List<Entry> collections,
        List<JsonStory> compared) {
    /** A collection, with the spaces as they stand after it. */
    public record Entry(
            CollectionKind kind,
            String cause,
            int line,
            long promotedBytes,
            long edenBytes,
            long survivorBytes,
            long oldBytes,
            Map<TenureReason, Long> tenuredBytes,
            long tracedBytes,
            int tenuringThreshold,
            boolean failed,
            List<String> reasons,
            List<Move> moves) {
        static Stream<Entry> of(Moment moment) {
            return Optional.ofNullable(moment.gc()).stream()
                    .map(gc -> new Entry(
                            gc.kind(),
                            gc.cause(),
                            moment.line(),
                            gc.promotedBytes(),
                            gc.after().eden(),
                            gc.after().survivor(),
                            gc.after().old(),
                            gc.flow().tenuredBytes(),
                            gc.tracedBytes(),
                            moment.heap().tenuringThreshold(),
                            gc.failed(),
                            moment.reasons(),
                            moment.moves()));
        }
    }

    public static JsonStory of(List<Story> stories) {
        Story story = stories.get(0);
        return new JsonStory(
                story.run().label(),
                story.run().settings().flags(),
                story.completed() ? "completed" : "out-of-memory",
                story.error(),
                story.start().capacity(),
                story.end().used(),
                story.allocatedBytes(),
                story.stackBytes(),
                story.caveats(),
                story.moments().stream().flatMap(Entry::of).toList(),
                stories.stream().skip(1).map(other -> of(List.of(other))).toList());
    }
}
