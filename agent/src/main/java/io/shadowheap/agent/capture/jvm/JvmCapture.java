package io.shadowheap.agent.capture.jvm;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.capture.SampleSink;
import io.shadowheap.agent.capture.Weights;
import io.shadowheap.agent.jni.HeapSampler;
import io.shadowheap.agent.jni.Tlabs;
import io.shadowheap.agent.support.JdkInternals;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/** Offers the objects that the JVM samples, and counts bytes by their weights. */
public final class JvmCapture implements Capture {
    private static final long CHEAP_INTERVAL_BYTES = 16L << 10;

    /** Before JDK 25 (JDK-8356372) the sampler counts the room in a TLAB that a collection leaves unused. */
    private static final boolean COUNTS_ROOM = Runtime.version().feature() < 25;

    private static final int PRIMING_ARRAY_BYTES = 16 << 10;
    private static final int PRIMING_ARRAYS = 256;

    private final HeapSampler sampler;
    private final SampleSink sink;
    private final LongSupplier sinkBytes;
    private final @Nullable Tlabs tlabs = COUNTS_ROOM ? Tlabs.find().orElse(null) : null;
    private final Draws draws = new Draws();
    private final ThreadEras eras = new ThreadEras();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Unsafe memory = Unsafe.getUnsafe();
    /** A thread's getId may be the host's own code. */
    private final long threadIdOffset = memory.objectFieldOffset(Thread.class, "tid");

    private final AtomicLong sampledBytes = new AtomicLong();
    private volatile int intervalBytes;
    private boolean closed;

    @SuppressWarnings("unused") // Keeps the JIT from removing the allocation.
    private volatile byte @Nullable [] priming;

    private JvmCapture(HeapSampler sampler, SampleSink sink, LongSupplier sinkBytes) {
        this.sampler = sampler;
        this.sink = sink;
        this.sinkBytes = sinkBytes;
    }

    /**
     * Starts sampling, unless another tool holds the sampler.
     *
     * @param sinkBytes what the sink has allocated so far, of which the JVM reports no sample
     */
    public static Optional<Capture> start(
            Instrumentation instrumentation, SampleSink sink, LongSupplier sinkBytes, long intervalBytes) {
        JdkInternals.open(instrumentation, Object.class, "jdk.internal.misc");
        JvmCapture capture = new JvmCapture(HeapSampler.get(), sink, sinkBytes);
        if (!capture.sampler.acquire()) {
            return Optional.empty();
        }
        try {
            capture.begin(intervalBytes);
        } catch (RuntimeException | Error e) {
            capture.close();
            throw e;
        }
        return Optional.of(capture);
    }

    private void begin(long firstIntervalBytes) {
        // Loads what a host thread would otherwise be the first to call.
        Weights.bytes(1, 1);
        // From JDK 25 on, a thread that has been busy is due at once, for bytes that it allocated before the agent
        // came.
        intervalBytes = COUNTS_ROOM ? HeapSampler.DEFAULT_INTERVAL_BYTES : (int) firstIntervalBytes;
        change((int) firstIntervalBytes);
        sampler.start(this::sampled);
        // This thread is not sampled until it has used up its TLAB and an earlier draw, and it may be about to run
        // main.
        long thread = HeapSampler.currentThread();
        for (int i = 0; i < PRIMING_ARRAYS && !draws.knows(thread); i++) {
            priming = new byte[PRIMING_ARRAY_BYTES];
        }
        priming = null;
    }

    private void sampled(long thread, Object object, long sizeBytes) {
        int now = intervalBytes;
        int drawnAt = draws.exchange(thread, now);
        if (drawnAt == Draws.UNKNOWN) {
            drawnAt = eras.intervalBytes(memory.getLong(Thread.currentThread(), threadIdOffset), now);
        }
        // This sample was due in room that was never used, so it stands for nothing but itself.
        boolean isEarly = tlabs != null && tlabs.isFirstSinceCollection(thread, sizeBytes);
        double weightBytes = isEarly ? (double) sizeBytes : Weights.bytes(sizeBytes, drawnAt);
        sampledBytes.addAndGet((long) (weightBytes + 0.5));
        sink.offer(object, sizeBytes, weightBytes);
    }

    @Override
    public long countedBytes() {
        return sampledBytes.get() + unofferedBytes();
    }

    @Override
    public long unofferedBytes() {
        return sinkBytes.getAsLong();
    }

    /** Passes over small changes, since each one lists the threads. */
    @Override
    public synchronized void setIntervalBytes(long wantedBytes) {
        int bytes = (int) Math.min(wantedBytes, Integer.MAX_VALUE);
        if (!closed && Math.abs(bytes - intervalBytes) > intervalBytes / 8) {
            change(bytes);
        }
    }

    private void change(int bytes) {
        long newestThreadId = 0;
        for (long id : threads.getAllThreadIds()) {
            newestThreadId = Math.max(newestThreadId, id);
        }
        eras.endEra(newestThreadId, intervalBytes);
        sampler.setIntervalBytes(bytes);
        intervalBytes = bytes;
    }

    @Override
    public long cheapIntervalBytes() {
        return CHEAP_INTERVAL_BYTES;
    }

    @Override
    public long classesRewritten() {
        return 0;
    }

    @Override
    public Map<String, Long> skipped() {
        return Map.of();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            sampler.release();
        }
    }
}
