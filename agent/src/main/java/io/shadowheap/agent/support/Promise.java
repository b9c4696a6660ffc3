package io.shadowheap.agent.support;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * A value that readers wait for. A CompletableFuture would set up the common ForkJoinPool, after which the host could
 * no longer choose that pool's size.
 */
public final class Promise<T> {
    private final CountDownLatch settled = new CountDownLatch(1);
    private volatile @Nullable T value;

    public void complete(T result) {
        value = result;
        settled.countDown();
    }

    /** Fails the readers of a value that has not come. */
    public void cancel() {
        settled.countDown();
    }

    public T join() {
        try {
            if (settled.getCount() > 0) {
                settled.await();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        T result = value;
        if (result == null) {
            throw new CancellationException();
        }
        return result;
    }
}
