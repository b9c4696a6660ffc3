package io.shadowheap.agent.recording;

import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Lays a trace out in blocks. A call that runs out of memory has written nothing, and may be repeated. */
final class TraceWriter {
    private final RecordingFile file;
    private final Encoder encoder = new Encoder();
    private boolean named;

    TraceWriter(RecordingFile file) {
        this.file = file;
    }

    static boolean isDefinition(TraceEvent event) {
        return event instanceof Started
                || event instanceof FrameSeen
                || event instanceof StackSeen
                || event instanceof OriginSeen;
    }

    /** Takes the events since the last tick, of which the last is the next tick. */
    void write(List<TraceEvent> events) throws IOException, ReflectiveOperationException {
        List<TraceEvent> definitions = new ArrayList<>();
        List<TraceEvent> others = new ArrayList<>();
        for (TraceEvent event : events) {
            (isDefinition(event) ? definitions : others).add(event);
        }
        List<Block> blocks = new ArrayList<>();
        if (!named) {
            blocks.add(Block.pack(Block.NAMES, encoder.names()));
        }
        if (!definitions.isEmpty()) {
            blocks.add(Block.pack(Block.DEFINITIONS, encoder.encode(definitions)));
        }
        blocks.add(Block.pack(Block.TICK, encoder.encode(others)));
        file.append(blocks);
        named = true;
    }

    void end() throws IOException {
        file.append(List.of(Block.pack(Block.END, List.of())));
    }
}
