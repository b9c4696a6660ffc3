package io.shadowheap.agent.recording;

import io.shadowheap.simulator.trace.TraceEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The columns of this release, named after the fields of {@link TraceEvent}'s records. Readers match columns by
 * name, so an event or a field may be added; renaming or redefining one needs a new {@link Signature#VERSION}.
 */
final class Schema {
    /** The column that lists a block's events, each as the number of the empty column that has its name. */
    static final int EVENTS = 0;

    private final List<String> columns = new ArrayList<>(List.of("events"));
    private final Map<String, Shape> shapes = new HashMap<>();

    Schema() {
        for (Class<?> event : TraceEvent.class.getPermittedSubclasses()) {
            columns.add(event.getSimpleName());
            shapes.put(event.getSimpleName(), Shape.of(event, event.getSimpleName(), columns));
        }
    }

    List<String> columns() {
        return Collections.unmodifiableList(columns);
    }

    /** Null for an event of a later release. */
    @Nullable
    Shape shape(String event) {
        return shapes.get(event);
    }
}
