package io.shadowheap.agent.dashboards;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Tools;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A real Prometheus with the shipped configuration, but for its targets and a quicker scrape. */
final class Prometheus implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("Listening on\".*address=(\\S+)");

    private final HttpClient client = HttpClient.newHttpClient();
    private final Child process;

    Prometheus(Path directory, List<URI> agents) throws IOException {
        Path program = Needs.program("prometheus", "install Prometheus (apt install prometheus)");
        for (String name : List.of("prometheus.yml", "recording-rules.yml", "alert-rules.yml")) {
            String text =
                    Files.readString(Dashboard.DIRECTORY.resolve("prometheus").resolve(name));
            Files.writeString(directory.resolve(name), text.replace("scrape_interval: 5s", "scrape_interval: 2s"));
        }
        List<String> targets = agents.stream().map(URI::getAuthority).toList();
        Files.writeString(directory.resolve("targets.yml"), Json.GSON.toJson(List.of(Map.of("targets", targets))));
        process = Tools.start(
                program,
                "--config.file=" + directory.resolve("prometheus.yml"),
                "--storage.tsdb.path=" + directory.resolve("data"),
                "--web.listen-address=127.0.0.1:0");
    }

    /** The series of an instant query, each with {@code metric} and {@code value}. */
    JsonArray instant(String expression) {
        return instant(expression, Instant.now());
    }

    JsonArray instant(String expression, Instant at) {
        return get("query?query=" + encode(expression) + "&time=" + at)
                .getAsJsonObject()
                .getAsJsonArray("result");
    }

    /** The series of the last minute, each with {@code metric} and {@code values}. */
    JsonArray range(String expression) {
        double now = System.currentTimeMillis() / 1e3;
        String window = String.format(Locale.ROOT, "&start=%.3f&end=%.3f&step=2", now - 60, now);
        return get("query_range?query=" + encode(expression) + window)
                .getAsJsonObject()
                .getAsJsonArray("result");
    }

    List<String> labelValues(String selector, String label) {
        return get("label/" + label + "/values?match%5B%5D=" + encode(selector)).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private JsonElement get(String call) {
        String address = LISTENING
                .matcher(process.stderr())
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError("not listening yet: " + process))
                .group(1);
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://" + address + "/api/v1/" + call))
                .build();
        HttpResponse<String> response =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        assertThat(response.statusCode()).as("%s: %s", call, response.body()).isEqualTo(200);
        return JsonParser.parseString(response.body()).getAsJsonObject().get("data");
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    @Override
    public void close() throws IOException {
        process.close();
    }
}
