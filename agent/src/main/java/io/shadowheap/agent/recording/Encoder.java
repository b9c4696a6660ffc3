package io.shadowheap.agent.recording;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.trace.TraceEvent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns events into a block's content. Each field gets a column, since like values compress best together. */
final class Encoder {
    private final Schema schema = new Schema();

    /** The content of the block that names the columns. */
    List<ByteBuffer> names() {
        return List.of(StandardCharsets.UTF_8.encode(String.join("\n", schema.columns())));
    }

    /** In pieces, each of which is best compressed by itself. */
    List<ByteBuffer> encode(List<TraceEvent> events) throws ReflectiveOperationException {
        List<ColumnWriter> columns = Stream.generate(ColumnWriter::new)
                .limit(schema.columns().size())
                .toList();
        Shape.Sink sink = (column, value) -> columns.get(column).add(value);
        for (TraceEvent event : events) {
            String name = event.getClass().getSimpleName();
            sink.add(Schema.EVENTS, schema.columns().indexOf(name));
            requireNonNull(schema.shape(name)).write(event, sink);
        }
        ByteBuffer lengths = ByteBuffer.allocate(Varints.MAX_BYTES * columns.size());
        List<ByteBuffer> pieces = new ArrayList<>(List.of(lengths));
        for (ColumnWriter column : columns) {
            ByteBuffer piece = column.isEmpty() ? ByteBuffer.allocate(0) : column.encode();
            Varints.put(lengths, piece.remaining());
            pieces.add(piece);
        }
        lengths.flip();
        return pieces;
    }
}
