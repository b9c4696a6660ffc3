package io.shadowheap.agent.capture.jvm;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.capture.SampleSink;
import io.shadowheap.agent.capture.Weights;
import io.shadowheap.agent.jni.HeapSampler;
import io.shadowheap.agent.support.JdkInternals;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Offers the objects that the JVM samples, and counts bytes by their weights. */
public final class JvmCapture implements Capture {
    private static final long CHEAP_INTERVAL_BYTES = 32L << 10;

    private final HeapSampler sampler;
    private final SampleSink sink;
    private final LongSupplier sinkBytes;
    private final Draws draws = new Draws();
    private final AtomicLong sampledBytes = new AtomicLong();
    private volatile int intervalBytes = HeapSampler.DEFAULT_INTERVAL_BYTES;
    private boolean closed;

    private JvmCapture(HeapSampler sampler, SampleSink sink, LongSupplier sinkBytes) {
        this.sampler = sampler;
        this.sink = sink;
        this.sinkBytes = sinkBytes;
    }

    /**
     * Starts sampling, unless another tool holds the sampler.
     *
     * @param sinkBytes what the sink has allocated so far, which the JVM never samples
     */
    public static Optional<Capture> start(
            Instrumentation instrumentation, SampleSink sink, LongSupplier sinkBytes, long intervalBytes) {
        JdkInternals.open(instrumentation, Object.class, "jdk.internal.misc");
        HeapSampler sampler = HeapSampler.get();
        if (!sampler.acquire()) {
            return Optional.empty();
        }
        JvmCapture capture = new JvmCapture(sampler, sink, sinkBytes);
        try {
            capture.setIntervalBytes(intervalBytes);
            Weights.bytes(1, 1);
            sampler.start(capture::sampled);
        } catch (RuntimeException | Error e) {
            capture.close();
            throw e;
        }
        return Optional.of(capture);
    }

    private void sampled(long jniEnv, Object object, long sizeBytes) {
        int now = intervalBytes;
        int drawnAt = draws.exchange(jniEnv, now);
        double weightBytes = Weights.bytes(sizeBytes, drawnAt == Draws.UNKNOWN ? now : drawnAt);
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

    @Override
    public synchronized void setIntervalBytes(long wantedBytes) {
        int bytes = (int) Math.min(wantedBytes, Integer.MAX_VALUE);
        if (!closed && Math.abs(bytes - intervalBytes) > intervalBytes / 8) {
            sampler.setIntervalBytes(bytes);
            intervalBytes = bytes;
        }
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
