package io.shadowheap.agent.recording;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.trace.TraceEvent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a block's content back into events, whichever release wrote it. */
final class Decoder implements Shape.Source {
    private static final int MAX_COLUMNS = 4096;
    /** Twice what {@code sample=all} can have surviving and dying in one collection. */
    private static final int MAX_ITEMS_PER_EVENT = 1_000_000;

    private final Schema schema = new Schema();
    private final List<String> theirs;
    /** For each of their columns, ours of the same name, or -1. */
    private final int[] ours;

    private final @Nullable ColumnReader[] columns =
            new ColumnReader[schema.columns().size()];
    private long itemsLeft;

    /** Takes the content of the block that names the columns. */
    Decoder(ByteBuffer names) {
        theirs = List.of(StandardCharsets.UTF_8.decode(names).toString().split("\n", MAX_COLUMNS));
        ours = theirs.stream().mapToInt(schema.columns()::indexOf).toArray();
    }

    void decode(ByteBuffer content, Consumer<TraceEvent> events) throws ReflectiveOperationException {
        int[] lengths = new int[ours.length];
        Arrays.setAll(lengths, unused -> Math.toIntExact(Varints.get(content)));
        int start = content.position();
        for (int i = 0; i < ours.length; start += lengths[i++]) {
            if (ours[i] >= 0) {
                columns[ours[i]] = lengths[i] == 0 ? null : new ColumnReader(content.slice(start, lengths[i]));
            }
        }
        ColumnReader order = columns[Schema.EVENTS];
        while (order != null && order.hasNext()) {
            Shape shape = schema.shape(theirs.get(Math.toIntExact(order.next())));
            if (shape != null) {
                itemsLeft = MAX_ITEMS_PER_EVENT;
                events.accept((TraceEvent) requireNonNull(shape.read(this)));
            }
        }
    }

    @Override
    public long next(int column) {
        ColumnReader reader = columns[column];
        return reader == null ? 0 : reader.next();
    }

    @Override
    public int nextLength(int column) {
        long length = next(column);
        if (length < 0 || length > itemsLeft) {
            throw BadRecordingException.corrupt("an event holds over " + MAX_ITEMS_PER_EVENT + " items");
        }
        itemsLeft -= length;
        return (int) length;
    }
}
