package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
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
    private static final int VISITORS_PER_CLIENT = 60;
    private static final int MEAN_REQUESTS_PER_VISIT = 10;

    private ShopLoad() {}

    /** Returns the 99th percentile of latency, over the second half of the requests. Any failure fails the run. */
    public static Duration run(int port, double scale) throws InterruptedException, ExecutionException {
        List<Callable<double[]>> clients = IntStream.range(0, CLIENTS)
                .<Callable<double[]>>mapToObj(client -> () -> browse(port, scale, new Inputs(100L + client)))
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

    private static double[] browse(int port, double scale, Inputs inputs) throws IOException {
        var cookieByVisitor = new HashMap<Integer, String>();
        var latencyNanos = new double[(int) Math.ceil(REQUESTS_PER_CLIENT * scale)];
        for (int i = 0; i < latencyNanos.length; i++) {
            int visitor = inputs.below(VISITORS_PER_CLIENT);
            String path = inputs.below(MEAN_REQUESTS_PER_VISIT) == 0 ? "/checkout" : "/search";
            String query = "?category=" + inputs.skewedBelow(ShopServlet.CATEGORIES) + "&q=" + inputs.word();
            URLConnection request = URI.create("http://127.0.0.1:" + port + path + query)
                    .toURL()
                    .openConnection();
            request.setRequestProperty("Cookie", cookieByVisitor.getOrDefault(visitor, ""));
            long startNanos = System.nanoTime();
            try (InputStream body = request.getInputStream()) {
                body.transferTo(OutputStream.nullOutputStream());
            }
            latencyNanos[i] = (double) (System.nanoTime() - startNanos);
            String cookie = request.getHeaderField("Set-Cookie");
            if (cookie != null) {
                cookieByVisitor.put(visitor, cookie.split(";")[0]);
            }
        }
        return latencyNanos;
    }
}
