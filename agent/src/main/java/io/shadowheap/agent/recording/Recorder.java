package io.shadowheap.agent.recording;

import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.FileProblems;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the trace to a file, a tick at a time. It has a thread of its own, so that a slow or failing disk holds up
 * nothing else.
 */
public final class Recorder implements Consumer<TraceEvent>, AutoCloseable {
    /** Half a minute of ticks, which bounds the memory that a stalled disk can cost. */
    private static final int MAX_BACKLOG_TICKS = 60;

    private static final long OUT_OF_MEMORY_REST_NANOS = 50_000_000;
    private static final long CLOSE_PATIENCE_MILLIS = 1500;

    private final RecordingFile file;
    private final Notices notices;
    private final Thread thread = AgentThreads.create("recorder", this::run);
    private final Queue<List<TraceEvent>> backlog = new ConcurrentLinkedQueue<>();
    private List<TraceEvent> pending = new ArrayList<>();
    private volatile boolean closing;
    private volatile boolean stopped;

    private Recorder(RecordingFile file, Notices notices) {
        this.file = file;
        this.notices = notices;
    }

    /**
     * Starts a new file, or warns and returns null.
     *
     * @param name the file's name, in which {@code %p} stands for the pid
     */
    public static @Nullable Recorder start(String name, long capBytes, Notices notices) {
        try {
            Path wanted = Path.of(name.replace(
                            "%p", Long.toString(ProcessHandle.current().pid())))
                    .toAbsolutePath();
            if (name.endsWith("/") || (Files.exists(wanted) && !Files.isRegularFile(wanted))) {
                throw new IOException("it is not a regular file");
            }
            Recorder recorder = new Recorder(new RecordingFile(wanted, capBytes), notices);
            recorder.thread.start();
            return recorder;
        } catch (IOException | InvalidPathException e) {
            notices.warn("nothing is recorded, since " + name + " cannot be written (" + FileProblems.cause(e)
                    + "); name another file with record=FILE");
            return null;
        }
    }

    public Path path() {
        return file.path();
    }

    /** Called by one thread. */
    @Override
    public void accept(TraceEvent event) {
        if (stopped) {
            return;
        }
        pending.add(event);
        if (event instanceof Tick) {
            List<TraceEvent> next = new ArrayList<>();
            backlog.add(pending);
            pending = next;
            if (backlog.size() > MAX_BACKLOG_TICKS) {
                stop("the disk has not kept up");
            }
            LockSupport.unpark(thread);
        }
    }

    /** Writes what is left, and marks the recording as whole. */
    @Override
    public void close() {
        closing = true;
        LockSupport.unpark(thread);
        AgentThreads.join(thread, CLOSE_PATIENCE_MILLIS);
    }

    private void run() {
        try (file) {
            TraceWriter writer = new TraceWriter(file);
            while (!stopped) {
                // A host that interrupts every thread must not make this one spin.
                Thread.interrupted();
                try {
                    step(writer);
                } catch (OutOfMemoryError | InvocationTargetException hostIsFull) {
                    // Reflection wraps the error when it strikes in a record's accessor, which has no other way to
                    // fail.
                    LockSupport.parkNanos(OUT_OF_MEMORY_REST_NANOS);
                }
            }
        } catch (Throwable e) {
            stop(FileProblems.cause(e));
        }
    }

    private void step(TraceWriter writer) throws IOException, ReflectiveOperationException {
        boolean isLast = closing;
        List<TraceEvent> events = backlog.peek();
        if (events != null) {
            writer.write(events);
            backlog.poll();
        } else if (isLast) {
            writer.end();
            stopped = true;
        } else {
            LockSupport.park();
        }
    }

    private void stop(String cause) {
        stopped = true;
        backlog.clear();
        notices.warn("the recording has stopped, since " + path() + " cannot be written (" + cause
                + "); what it holds can be read, and the application goes on");
    }
}
