package io.shadowheap.benchmarks.overhead;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * The times of one run.
 *
 * @param wall from starting the process until it has exited
 * @param cpu of all its threads, until the work is done
 * @param timedSection the workload's own clock, which leaves out the start-up of the JVM and the agent
 */
record Timing(Duration wall, Duration cpu, Duration timedSection, long checksum) {
    private static final int SCRAPE_PERIOD_SECONDS = 5;

    static Timing of(Case each, Variant variant, Agent agent) throws IOException, InterruptedException {
        ScheduledExecutorService scraper = Executors.newSingleThreadScheduledExecutor();
        long startNanos = System.nanoTime();
        try (var jvm = new WorkloadJvm(each, variant.flags(agent), "overhead/" + variant.word())) {
            Future<?> scrapes = variant.isScraped() ? scheduleScrapes(scraper, jvm) : new CompletableFuture<>();
            WorkloadJvm.Result result = jvm.awaitResult();
            // A repeating task is done only if it threw.
            if (!scrapes.cancel(false)) {
                scrapes.get();
            }
            Duration cpu = jvm.cpuTime();
            jvm.exit();
            Duration wall = Duration.ofNanos(System.nanoTime() - startNanos);
            if (variant.isScraped()) {
                // An agent that never started would look free.
                jvm.agentUrl();
            }
            return new Timing(wall, cpu, result.timedSection(), result.checksum());
        } catch (ExecutionException e) {
            throw new IOException(each.name() + " failed a scrape: " + e.getCause(), e);
        } finally {
            scraper.shutdownNow();
        }
    }

    private static Future<?> scheduleScrapes(ScheduledExecutorService scraper, WorkloadJvm jvm) {
        Runnable scrape = () -> {
            try {
                jvm.scrape();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        // Half a period first, as for a scraper of unrelated phase, so that short runs are scraped too.
        long periodMillis = TimeUnit.SECONDS.toMillis(SCRAPE_PERIOD_SECONDS);
        return scraper.scheduleAtFixedRate(scrape, periodMillis / 2, periodMillis, TimeUnit.MILLISECONDS);
    }
}
