package io.shadowheap.agent.recording;

import static java.util.Objects.requireNonNull;

import io.shadowheap.agent.support.FileProblems;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Plays a recording's trace to a listener, in constant memory. */
public final class Recording {
    private final Consumer<TraceEvent> listener;
    private final TraceCheck check = new TraceCheck();
    private @Nullable Decoder decoder;
    private @Nullable Resumption resumption;
    private long lastTickMillis = -1;
    private boolean closed;

    private Recording(Consumer<TraceEvent> listener) {
        this.listener = listener;
    }

    /**
     * Plays every whole tick, starting with a {@link Started}.
     *
     * @param progress hears how many bytes have been read
     * @throws BadRecordingException if the file is missing, foreign, corrupt or newer
     */
    public static Coverage replay(Path file, Consumer<TraceEvent> listener, LongConsumer progress) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
            return new Recording(listener).play(in, progress);
        } catch (IOException e) {
            throw new BadRecordingException("cannot be read: " + FileProblems.cause(e));
        }
    }

    private Coverage play(InputStream in, LongConsumer progress) throws IOException {
        Signature.check(in);
        long offset = Signature.BYTES;
        for (Block block = Block.read(in); block != null; block = Block.read(in)) {
            try {
                play(block);
            } catch (BadRecordingException e) {
                throw e;
            } catch (ReflectiveOperationException | RuntimeException e) {
                throw BadRecordingException.corrupt("the block at byte " + offset + " makes no sense (" + e + ")");
            }
            offset += block.sizeBytes();
            progress.accept(offset);
        }
        long droppedMillis = resumption == null ? 0 : resumption.startMillis();
        if (lastTickMillis < 0) {
            throw new BadRecordingException("ends before its first figures");
        }
        return new Coverage(droppedMillis, lastTickMillis - droppedMillis, closed);
    }

    private void play(Block block) throws ReflectiveOperationException {
        switch (block.kind()) {
            case Block.NAMES -> {
                if (decoder != null) {
                    throw BadRecordingException.corrupt("it names its columns twice");
                }
                decoder = new Decoder(block.unpack());
            }
            case Block.DEFINITIONS, Block.TICK -> requireNonNull(decoder).decode(block.unpack(), this::pass);
            case Block.GAP -> {
                if (decoder != null) {
                    throw BadRecordingException.corrupt("it has a gap in the middle");
                }
                resumption = new Resumption(listener);
            }
            case Block.END -> closed = true;
            default -> {
                // A later release's, which is safe to skip or it would have raised the version.
            }
        }
    }

    private void pass(TraceEvent event) {
        check.check(event);
        (resumption == null ? listener : resumption).accept(event);
        if (event instanceof Tick tick) {
            lastTickMillis = tick.atMillis();
        }
    }
}
