package io.shadowheap.benchmarks.fork;

import io.shadowheap.benchmarks.workloads.ShopClient;
import io.shadowheap.benchmarks.workloads.ShopClient.Page;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A steady load on a shop, which counts the requests that fail or get a wrong page. */
public final class Visitors {
    private static final int CLIENTS = 4;

    private final List<ShopClient> clients;
    private final long restNanos;
    private final Predicate<Page> isRight;
    private final AtomicLong requests = new AtomicLong();
    private final AtomicLong failures = new AtomicLong();

    private List<Thread> threads = List.of();
    private volatile boolean stopped;

    public Visitors(int port, int perSecond, Predicate<Page> isRight) {
        this.clients = IntStream.range(0, CLIENTS)
                .mapToObj(number -> new ShopClient(port, number))
                .toList();
        this.restNanos = TimeUnit.SECONDS.toNanos(CLIENTS) / perSecond;
        this.isRight = isRight;
    }

    /** Starts on the requests of this long a time. A server that falls behind still gets them all. */
    public void start(Duration duration) {
        long count = duration.toNanos() / restNanos;
        threads = clients.stream()
                .map(client -> Thread.ofPlatform().daemon().start(() -> browse(client, count)))
                .toList();
    }

    public void join() throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
    }

    public void stop() throws InterruptedException {
        stopped = true;
        join();
    }

    public long requests() {
        return requests.get();
    }

    public long failures() {
        return failures.get();
    }

    private void browse(ShopClient client, long count) {
        long firstNanos = System.nanoTime();
        for (long i = 0; i < count && !stopped; i++) {
            LockSupport.parkNanos(firstNanos + i * restNanos - System.nanoTime());

            try {
                if (!isRight.test(client.next())) {
                    throw new IOException("the page is wrong");
                }
            } catch (IOException e) {
                if (failures.getAndIncrement() == 0) {
                    System.err.println("benchmarks: a request failed: " + e);
                }
            }

            requests.incrementAndGet();
        }
    }
}
