package io.shadowheap.agent.probe;

import io.shadowheap.agent.jni.Jvmti;
import io.shadowheap.agent.jvm.GcClock;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.Notices;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Probes this JVM. Each probe comes right after a young collection: it then wastes no Eden, and judges the very objects
 * that the young one kept, which shows nepotism with little noise.
 */
public final class Prober implements AutoCloseable {
    private static final long POLL_NANOS = 250_000;
    private static final int ATTEMPTS = 50;
    private static final long RETRY_MILLIS = 10;

    private final GcClock clock;
    private final Runnable sweep;
    private volatile boolean closed;
    private @Nullable Thread thread;

    /** Takes the way to have the deaths seen that the latest collection found. */
    public Prober(GcClock clock, Runnable sweep) {
        this.clock = clock;
        this.sweep = sweep;
    }

    /** Makes one probe, and returns its pause. */
    public Duration probe(Duration patience) throws InterruptedException {
        long minors = clock.minors();
        long waitingSince = System.nanoTime();
        while (clock.minors() == minors && System.nanoTime() - waitingSince < patience.toNanos() && !closed) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        if (closed) {
            throw new InterruptedException("the agent has stopped");
        }
        // The JVM silently skips a collection while a thread is in a JNI critical section, as when it inflates a class.
        long majors = clock.majors();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            sweep.run();
            long startNanos = System.nanoTime();
            Jvmti.forceFullCollection();
            Duration pause = Duration.ofNanos(System.nanoTime() - startNanos);
            sweep.run();
            if (clock.majors() != majors) {
                return pause;
            }
            Thread.sleep(RETRY_MILLIS);
        }
        throw new IllegalStateException("the JVM keeps skipping the full collection, since native code holds an array");
    }

    /** Runs a schedule on a thread of its own. */
    public void start(Schedule schedule, Notices notices) {
        thread = AgentThreads.create("probe", () -> {
            try {
                schedule.run(this::probe).ifPresent(notices::warn);
            } catch (InterruptedException stopped) {
                // Whoever interrupts it wants no more pauses.
            } catch (RuntimeException | Error e) {
                notices.warn("a probe failed, so there will be no more: " + e);
            }
        });
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
        if (thread != null) {
            thread.interrupt();
        }
    }
}
