package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** One connection's worth of the shop's visitors, who ask for the same pages on every run. */
public final class ShopClient {
    private static final int VISITORS = 60;
    private static final int MEAN_REQUESTS_PER_VISIT = 10;
    private static final int TIMEOUT_MILLIS = 120_000;

    public record Page(int category, String term, String body) {}

    private final int port;
    private final Inputs inputs;
    private final Map<Integer, String> cookieByVisitor = new HashMap<>();

    public ShopClient(int port, int number) {
        this.port = port;
        this.inputs = new Inputs(100L + number);
    }

    /** Throws if the request fails. */
    public Page next() throws IOException {
        int visitor = inputs.below(VISITORS);
        String path = inputs.below(MEAN_REQUESTS_PER_VISIT) == 0 ? "/checkout" : "/search";
        int category = inputs.skewedBelow(ShopServlet.CATEGORIES);
        String term = inputs.word();
        URLConnection request = URI.create("http://127.0.0.1:" + port + path + "?category=" + category + "&q=" + term)
                .toURL()
                .openConnection();
        request.setReadTimeout(TIMEOUT_MILLIS);
        request.setRequestProperty("Cookie", cookieByVisitor.getOrDefault(visitor, ""));
        try (InputStream body = request.getInputStream()) {
            String cookie = request.getHeaderField("Set-Cookie");
            if (cookie != null) {
                cookieByVisitor.put(visitor, cookie.split(";")[0]);
            }
            return new Page(category, term, new String(body.readAllBytes(), StandardCharsets.UTF_8));
        }
    }
}
