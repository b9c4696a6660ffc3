package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import java.net.URLConnection;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The Tomcat workload's visitors. They run outside the measured JVM, so their allocation is not counted. */
public final class ShopLoad {
    /** As many connections as {@link URLConnection} keeps alive by default. */
    private static final int CLIENTS = 5;

    private static final int REQUESTS_PER_CLIENT = 1_100;

    private ShopLoad() {}

    /** Returns the 99th percentile of latency, over the second half of the requests. Any failure fails the run. */
    public static Duration run(int port, double scale) throws InterruptedException, ExecutionException {
        List<Callable<double[]>> clients = IntStream.range(0, CLIENTS)
                .<Callable<double[]>>mapToObj(client -> () -> browse(new ShopClient(port, client), scale))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try {
            var warm = new DescriptiveStatistics();
            for (Future<double[]> client : threads.invokeAll(clients)) {
                double[] nanos = client.get();
                Arrays.stream(nanos, nanos.length / 2, nanos.length).forEach(warm::addValue);
            }
            return Duration.ofNanos((long) warm.getPercentile(99));
        } finally {
            threads.shutdownNow();
        }
    }

    private static double[] browse(ShopClient client, double scale) throws IOException {
        var latencyNanos = new double[(int) Math.ceil(REQUESTS_PER_CLIENT * scale)];
        for (int i = 0; i < latencyNanos.length; i++) {
            long startNanos = System.nanoTime();
            client.next();
            latencyNanos[i] = (double) (System.nanoTime() - startNanos);
        }
        return latencyNanos;
    }
}
