package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.SampleSink;
import io.shadowheap.agent.capture.Weights;
import java.lang.instrument.Instrumentation;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;

/**
 * The hook's slow path, which allocates nothing. A stripe has one owner, who counts down without atomics and comes
 * here for each sample. Any other thread on that stripe is a guest: it comes here for each object, adds atomically,
 * and takes the stripe over once the owner has gone quiet.
 */
final class SlowPath implements ObjIntConsumer<Object> {
    /** Keeps every countdown within its 32 bits. */
    private static final long MAX_INTERVAL_BYTES = 64L << 20;

    /** How much guests allocate between two looks at the owner. */
    private static final long PATIENCE_BYTES = 16L << 10;

    private static final long BYTES_LEFT_MASK = 0xFFFF_FFFFL;

    // A stripe's words after the countdown. Those that guests write lie in its second cache line.
    private static final int DRAWN_AT_INTERVAL = 1;
    private static final int COUNTED_PLUS_LEFT = 8;
    private static final int COUNTDOWN_LAST_SEEN = 9;

    private final long[] table;
    private final Instrumentation sizes;
    private final SampleSink sink;
    private final long seed = System.nanoTime();
    private final AtomicLong highestCountBytes = new AtomicLong();

    /** No stripe from here on has counted anything, which spares {@link #countedBytes} most of the table. */
    private final AtomicInteger usedLength = new AtomicInteger();

    private volatile long intervalBytes;

    SlowPath(long[] table, Instrumentation sizes, SampleSink sink) {
        this.table = table;
        this.sizes = sizes;
        this.sink = sink;
        Arrays.fill(table, 0);
    }

    void setIntervalBytes(long intervalBytes) {
        this.intervalBytes = Math.min(intervalBytes, MAX_INTERVAL_BYTES);
    }

    long countedBytes() {
        long bytes = 0;
        for (int stripe = 0, end = usedLength.get(); stripe < end; stripe += Hook.LONGS_PER_STRIPE) {
            // Read in this order, a stripe that is being restarted looks too low and never too high.
            bytes += AtomicLongs.get(table, stripe + COUNTED_PLUS_LEFT);
            bytes -= AtomicLongs.get(table, stripe) & BYTES_LEFT_MASK;
        }
        long highest = highestCountBytes.get();
        while (highest < bytes && !highestCountBytes.compareAndSet(highest, bytes)) {
            highest = highestCountBytes.get();
        }
        return Math.max(highest, bytes);
    }

    @Override
    public void accept(Object object, int threadId) {
        long sizeBytes = sizes.getObjectSize(object);
        int stripe = (threadId & (Hook.STRIPES - 1)) * Hook.LONGS_PER_STRIPE;
        long countdown = table[stripe];
        if (sizeBytes <= 0) {
            return; // The JVM is shutting down, and no longer tells sizes.
        }
        boolean isOwner = threadId != 0 && (int) (countdown >>> Integer.SIZE) == threadId;
        if (!isOwner) {
            countAsGuest(object, sizeBytes, stripe, countdown, threadId);
        } else if (sizeBytes <= (countdown & BYTES_LEFT_MASK)) {
            table[stripe] = countdown - sizeBytes;
        } else {
            double weightBytes = Weights.bytes(sizeBytes, table[stripe + DRAWN_AT_INTERVAL]);
            restart(stripe, countdown, threadId, sizeBytes);
            sink.offer(object, sizeBytes, weightBytes);
        }
    }

    private void countAsGuest(Object object, long sizeBytes, int stripe, long countdown, int threadId) {
        for (int used = usedLength.get(); used <= stripe; used = usedLength.get()) {
            usedLength.compareAndSet(used, stripe + Hook.LONGS_PER_STRIPE);
        }
        long before = AtomicLongs.getAndAdd(table, stripe + COUNTED_PLUS_LEFT, sizeBytes);
        if (threadId != 0 && (countdown == 0 || (before & (PATIENCE_BYTES - 1)) + sizeBytes >= PATIENCE_BYTES)) {
            if (countdown == table[stripe + COUNTDOWN_LAST_SEEN]) {
                restart(stripe, countdown, threadId, 0);
            }
            table[stripe + COUNTDOWN_LAST_SEEN] = countdown;
        }
        long interval = intervalBytes;
        double chance = uniform(stripe, before);
        // The first test is implied by the second, and spares most objects the exponential.
        if (chance * interval < sizeBytes) {
            double weightBytes = Weights.bytes(sizeBytes, interval);
            if (chance * weightBytes < sizeBytes) {
                sink.offer(object, sizeBytes, weightBytes);
            }
        }
    }

    /** Gives the thread a fresh countdown, unless another has just taken the stripe, and counts its object. */
    private void restart(int stripe, long countdown, int threadId, long sizeBytes) {
        long interval = intervalBytes;
        long leftBytes = (long) (-Math.log(1 - uniform(stripe, table[stripe + COUNTED_PLUS_LEFT])) * interval);
        long addedBytes = sizeBytes;
        if (AtomicLongs.compareAndSet(table, stripe, countdown, (long) threadId << Integer.SIZE | leftBytes)) {
            table[stripe + DRAWN_AT_INTERVAL] = interval;
            addedBytes += leftBytes - (countdown & BYTES_LEFT_MASK);
        }
        AtomicLongs.getAndAdd(table, stripe + COUNTED_PLUS_LEFT, addedBytes);
    }

    /** A number in [0, 1) by SplitMix64, with the stripe's byte count as its state. The host's generators stay as they are. */
    private double uniform(int stripe, long position) {
        long bits = (seed + ((long) stripe << 48) + position) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >>> 11) * 0x1.0p-53;
    }
}
