package io.shadowheap.agent.recording;

import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A recording, read in full. */
public record Replay(List<TraceEvent> events, Coverage coverage) {
    public static Replay of(Path file) {
        List<TraceEvent> events = new ArrayList<>();
        return new Replay(events, Recording.replay(file, events::add, bytes -> {}));
    }

    static List<Block> blocks(Path file) throws IOException {
        List<Block> blocks = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            Signature.check(in);
            for (Block block = Block.read(in); block != null; block = Block.read(in)) {
                blocks.add(block);
            }
        }
        return blocks;
    }

    static Path write(Path file, List<Block> blocks) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(Signature.bytes());
            for (Block block : blocks) {
                out.write(block.toBytes());
            }
        }
        return file;
    }

    public Profile profile() {
        return profileAt(Long.MAX_VALUE);
    }

    /** As of the tick at this time. */
    Profile profileAt(long millis) {
        Analysis analysis = new Analysis((Started) events.get(0));
        for (TraceEvent event : events) {
            analysis.accept(event);
            if (event instanceof Tick tick && tick.atMillis() >= millis) {
                break;
            }
        }
        return analysis.profile();
    }
}
