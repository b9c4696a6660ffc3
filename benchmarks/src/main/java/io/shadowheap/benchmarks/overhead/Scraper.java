package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.WorkloadJvm;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Scrapes an agent as Prometheus would, by a clock that stands still while its JVM waits for its turn. */
final class Scraper implements AutoCloseable {
    private static final long PERIOD_MILLIS = 5_000;
    private static final long TICK_MILLIS = 50;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final WorkloadJvm jvm;
    /** Half a period at first, as for a scraper of unrelated phase, so that short runs are scraped too. */
    private long dueInMillis = PERIOD_MILLIS / 2;

    private volatile boolean paused;
    private volatile @Nullable String last;
    private volatile @Nullable IOException failure;

    Scraper(WorkloadJvm jvm) {
        this.jvm = jvm;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task keeps its own failure.
    void start() {
        thread.scheduleAtFixedRate(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    void pause() {
        paused = true;
    }

    void resume() {
        paused = false;
    }

    /** Stops, and returns the last scrape, for which it makes one if there was none. */
    String finish() throws IOException, InterruptedException {
        thread.shutdown();
        thread.awaitTermination(1, TimeUnit.MINUTES);
        IOException failed = failure;
        if (failed != null) {
            throw failed;
        }
        String text = last;
        return text == null ? jvm.scrape() : text;
    }

    private void tick() {
        dueInMillis -= paused ? 0 : TICK_MILLIS;
        if (dueInMillis <= 0) {
            dueInMillis = PERIOD_MILLIS;
            scrape();
        }
    }

    private void scrape() {
        try {
            // On a slow machine the agent may still be starting.
            if (jvm.announcedUrl().isPresent()) {
                last = jvm.scrape();
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
