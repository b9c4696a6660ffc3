package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.WorkloadJvm;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Scrapes an agent as Prometheus would. */
final class Scraper implements AutoCloseable {
    private static final long PERIOD_MILLIS = 5_000;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final WorkloadJvm jvm;
    private volatile @Nullable String last;
    private volatile @Nullable IOException failure;

    Scraper(WorkloadJvm jvm) {
        this.jvm = jvm;
    }

    /** Half a period first, as for a scraper of unrelated phase, so that short runs are scraped too. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task keeps its own failure.
    void start() {
        thread.scheduleAtFixedRate(this::scrape, PERIOD_MILLIS / 2, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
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
