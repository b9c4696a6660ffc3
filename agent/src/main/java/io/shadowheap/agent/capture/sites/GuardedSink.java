package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.SampleSink;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import jdk.internal.misc.Unsafe;

/** Keeps a thread from re-entering the sink, by listing the ids of those inside it in an open-addressed table. */
final class GuardedSink implements SampleSink {
    private static final int SLOTS = 4096;
    private static final int SLOTS_PER_CACHE_LINE = 8;
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final long THREAD_ID = UNSAFE.objectFieldOffset(Thread.class, "tid");

    private final SampleSink sink;
    private final long[] inside = new long[SLOTS];
    private final AtomicInteger longestProbe = new AtomicInteger();
    private final AtomicLong unofferedBytes = new AtomicLong();

    GuardedSink(SampleSink sink) {
        this.sink = sink;
    }

    @Override
    public void offer(Object object, long sizeBytes, double weightBytes) {
        long threadId = UNSAFE.getLong(Thread.currentThread(), THREAD_ID);
        // A native thread that is attaching runs its own constructor, and has no id yet.
        int slot = threadId == 0 || isInside(threadId) ? -1 : enter(threadId);
        if (slot < 0) {
            unofferedBytes.addAndGet((long) (weightBytes + 0.5));
            return;
        }
        try {
            sink.offer(object, sizeBytes, weightBytes);
        } finally {
            // A plain store, because a call could overflow the stack again.
            inside[slot] = 0;
        }
    }

    long unofferedBytes() {
        return unofferedBytes.get();
    }

    private boolean isInside(long threadId) {
        for (int probe = longestProbe.get(); probe >= 0; probe--) {
            if (inside[slot(threadId, probe)] == threadId) {
                return true;
            }
        }
        return false;
    }

    private int enter(long threadId) {
        for (int probe = 0; probe < SLOTS; probe++) {
            int longest = longestProbe.get();
            while (longest < probe && !longestProbe.compareAndSet(longest, probe)) {
                longest = longestProbe.get();
            }
            int slot = slot(threadId, probe);
            if (AtomicLongs.compareAndSet(inside, slot, 0, threadId)) {
                return slot;
            }
        }
        return -1;
    }

    private static int slot(long threadId, int probe) {
        return ((int) threadId * SLOTS_PER_CACHE_LINE + probe) & (SLOTS - 1);
    }
}
