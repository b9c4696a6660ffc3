package io.shadowheap.agent.sampling;

import io.shadowheap.agent.capture.SampleSink;
import io.shadowheap.agent.support.AgentThreads;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Takes a capture's samples on the host's threads, and captures the call stack of those worth following. */
public final class Sampler implements SampleSink {
    /** Past this backlog samples get sparser, so that a starved agent costs neither memory nor accuracy. */
    private static final int EASY_BACKLOG = 256;
    /** Past this they are lost. */
    private static final int MAX_BACKLOG = 4096;
    /** Whoever asks for every object pays memory for it: those limits are then these. */
    private static final int EASY_BACKLOG_FOR_ALL = 16_384;

    private static final int MAX_BACKLOG_FOR_ALL = 2 * EASY_BACKLOG_FOR_ALL;

    /** Smaller objects are thinned even if they may be born old. */
    private static final long ALWAYS_FOLLOWED_BYTES = 128 * 1024;

    /** One call stack in so many is followed. A prime, so as not to fall in step with the agent's batches. */
    private static final int STACKS_PER_FOLLOWED = 13;

    private static final long PATIENCE_NANOS = 2_000_000_000;

    private final Thinning thinning;
    private final AtomicLong dropped = new AtomicLong();
    private final AtomicLong droppedBytes = new AtomicLong();
    private final AtomicLong stacks = new AtomicLong();
    private volatile long bytesPerStack;
    private volatile @Nullable Nursery route;
    private volatile @Nullable Throwable failure;
    private volatile long largeBytes = Long.MAX_VALUE;

    /** The agent's thread may be waiting for a lock that the host holds, so the host waits for it only once. */
    private volatile boolean gaveUpWaiting;

    public Sampler(Thinning thinning) {
        this.thinning = thinning;
    }

    /** Starts taking samples. It takes one of its own first, so that no host thread has to load a class for it. */
    public void open(Nursery nursery) {
        Object rehearsal = new Object();
        AgentThreads.isCurrent();
        CallStack.take();
        thinning.weigh(Kinds.of(rehearsal.getClass(), 1), 1, 2);
        awaitRoom(nursery);
        nursery.add(new Newborn(rehearsal.getClass(), Thinning.NO_KIND, 1, 1, null, false), rehearsal);
        route = nursery;
    }

    public void close() {
        route = null;
    }

    /** Throws, on the agent's thread, what went wrong on one of the host's. A full stack or heap passes, so is not that. */
    public void check() {
        Throwable cause = failure;
        if (cause != null) {
            throw new IllegalStateException("taking a sample threw " + cause, cause);
        }
    }

    /** Sets the size from which an object may be born old. */
    public void setLargeBytes(long bytes) {
        largeBytes = bytes;
    }

    /** Takes what all samples so far have allocated. */
    public void setUnofferedBytes(long bytes) {
        bytesPerStack = bytes / Math.max(1, stacks.get());
    }

    public long dropped() {
        return dropped.get();
    }

    public long droppedBytes() {
        return droppedBytes.get();
    }

    @Override
    public void offer(Object object, long sizeBytes, double weightBytes) {
        Nursery nursery = route;
        if (nursery == null) {
            return;
        }
        try {
            take(nursery, object, sizeBytes, weightBytes);
        } catch (RuntimeException | LinkageError e) {
            route = null;
            failure = e;
        }
    }

    private void take(Nursery nursery, Object object, long sizeBytes, double weightBytes) {
        boolean isOwn = AgentThreads.isCurrent();
        boolean isLarge = sizeBytes >= largeBytes;
        int kind = isOwn || isLarge ? Thinning.NO_KIND : Kinds.of(object.getClass(), sizeBytes);
        boolean wantsAll = thinning.followsAll() && !isOwn;
        int backlog = wantsAll ? awaitRoom(nursery) : nursery.backlog();
        double excess = Math.max(1, (double) backlog / (wantsAll ? EASY_BACKLOG_FOR_ALL : EASY_BACKLOG));
        boolean isCertain = isLarge && sizeBytes >= ALWAYS_FOLLOWED_BYTES;
        long keptBytes = Math.round(isCertain ? weightBytes : thinning.weigh(kind, weightBytes, excess * excess));
        if (keptBytes == 0) {
            return;
        }
        boolean added = false;
        try {
            if (backlog < (thinning.followsAll() ? MAX_BACKLOG_FOR_ALL : MAX_BACKLOG)) {
                Throwable stack = isOwn ? null : CallStack.take();
                nursery.add(new Newborn(object.getClass(), kind, sizeBytes, keptBytes, stack, isLarge), object);
                added = true;
                if (stack != null) {
                    followSome(nursery, stack);
                }
            }
        } finally {
            if (!added) {
                dropped.incrementAndGet();
                droppedBytes.addAndGet(keptBytes);
            }
        }
    }

    /** No capture sees a sample's own objects, yet a collection copies those that still wait for the agent's thread. */
    private void followSome(Nursery nursery, Throwable stack) {
        long bytes = bytesPerStack;
        if (stacks.incrementAndGet() % STACKS_PER_FOLLOWED == 0 && bytes > 0) {
            nursery.add(
                    new Newborn(CallStack.class, Thinning.NO_KIND, bytes, STACKS_PER_FOLLOWED * bytes, null, false),
                    stack);
        }
    }

    /** To follow every object the host must slow down. It spins, since parking is unsafe inside a scheduler. */
    private int awaitRoom(Nursery nursery) {
        long start = System.nanoTime();
        while (nursery.backlog() >= EASY_BACKLOG / 2 && !gaveUpWaiting && nursery.isAttended()) {
            Thread.onSpinWait();
            gaveUpWaiting = System.nanoTime() - start > PATIENCE_NANOS;
        }
        int backlog = nursery.backlog();
        if (backlog < EASY_BACKLOG / 2) {
            gaveUpWaiting = false;
        }
        return backlog;
    }
}
