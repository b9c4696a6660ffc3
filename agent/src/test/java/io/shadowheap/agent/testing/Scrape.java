package io.shadowheap.agent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of one scrape, with look-ups by name and labels. */
public record Scrape(String text) {
    private static final Pattern SAMPLE = Pattern.compile("([a-zA-Z_:][\\w:]*)(?:\\{(.*)\\})? (\\S+)", Pattern.DOTALL);
    private static final Pattern LABEL = Pattern.compile("(\\w+)=\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    /** Label values are as written, with their escapes. */
    public record Series(String name, Map<String, String> labels, double value) {}

    public static Scrape of(URI agent) {
        try {
            String response = RawHttp.get(agent, "/metrics");
            assertThat(response).startsWith("HTTP/1.1 200");
            return new Scrape(RawHttp.bodyOf(response));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Series> all() {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .map(Scrape::parse)
                .toList();
    }

    /** The series of this name that match each {@code label=regex}. */
    public List<Series> series(String name, String... filters) {
        return all().stream()
                .filter(series -> series.name().equals(name))
                .filter(series -> Stream.of(filters)
                        .map(filter -> filter.split("=", 2))
                        .allMatch(filter ->
                                series.labels().getOrDefault(filter[0], "").matches(filter[1])))
                .toList();
    }

    /** Their sum; there must be one at least. */
    public double sum(String name, String... filters) {
        List<Series> found = series(name, filters);
        assertThat(found).as("%s%s in%n%s", name, List.of(filters), text).isNotEmpty();
        return found.stream().mapToDouble(Series::value).sum();
    }

    private static Series parse(String line) {
        Matcher sample = SAMPLE.matcher(line);
        assertThat(sample.matches()).as(line).isTrue();
        Map<String, String> labels = LABEL.matcher(Objects.toString(sample.group(2), ""))
                .results()
                .collect(Collectors.toMap(label -> label.group(1), label -> label.group(2)));
        return new Series(
                sample.group(1), labels, Double.parseDouble(sample.group(3).replace("Inf", "Infinity")));
    }
}
