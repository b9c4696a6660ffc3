package io.shadowheap.agent.dashboards;

import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.shadowheap.agent.dashboards.Dashboard.Panel;
import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Tools;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every query of every dashboard, on a real Prometheus that scrapes two real agents. */
class DashboardQueriesIT {
    private static final String ALL = ".+";
    private static final String WHAT_IF = "-Xmn48m -XX:SurvivorRatio=2";
    private static final Deque<AutoCloseable> RUNNING = new ArrayDeque<>();
    private static Prometheus prometheus;
    private static List<URI> agents;

    /** Keeps buffers just long enough to overflow the survivors, leaks, and calls for a full collection each second. */
    public static final class Shop {
        static final byte[][] CACHE = new byte[3000][];
        static final List<int[]> LEAKED = new ArrayList<>();
        static volatile Object garbage;

        public static void main(String[] args) throws InterruptedException {
            for (int i = 1; ; i++) {
                CACHE[i % CACHE.length] = new byte[1000];
                garbage = new long[1000];
                if (i % 500 == 0) {
                    LEAKED.add(new int[5000]);
                }
                if (i % 50 == 0) {
                    Thread.sleep(5);
                }
                if (i % 10_000 == 0) {
                    System.gc();
                }
            }
        }
    }

    @BeforeAll
    static void scrapeTwoAgents(@TempDir Path directory) throws IOException {
        Tools.promtool();
        agents = List.of(
                start("application=shop", "-XX:+UseSerialGC"),
                start("application=search,whatif=" + WHAT_IF, "-XX:+UseG1GC"));
        prometheus = new Prometheus(directory, agents);
        RUNNING.push(prometheus);
        await().atMost(Child.DEADLINE)
                .pollInterval(Duration.ofSeconds(1))
                .ignoreExceptions()
                .untilAsserted(() -> {
                    assertThat(prometheus.instant("count_over_time(shadowheap_leak_time_until_full_seconds[1m]) > 1"))
                            .hasSize(2);
                    assertThat(prometheus.instant(
                                    "count_over_time(shadowheap_drift_ratio{quantity='promoted'}[1m]) > 2"))
                            .hasSize(2);
                    assertThat(prometheus.instant(
                                    "rate(shadowheap_collections_total{heap='real',kind='full'}[1m]) > 0"))
                            .hasSize(2);
                });
    }

    private static URI start(String options, String collector) {
        Child child = Fork.java()
                .agent("port=0," + options)
                .flags(collector, "-Xmx96m", "-Xmn16m")
                .start(Shop.class);
        RUNNING.push(child);
        return child.url();
    }

    @AfterAll
    static void stop() throws Exception {
        while (!RUNNING.isEmpty()) {
            RUNNING.pop().close();
        }
    }

    static Stream<Arguments> dashboardsForAllAndForOneInstance() throws IOException {
        return Dashboard.all().stream()
                .flatMap(dashboard -> Stream.of(ALL, agents.get(0).getAuthority())
                        .map(instance -> Arguments.of(dashboard, instance)));
    }

    @ParameterizedTest
    @MethodSource("dashboardsForAllAndForOneInstance")
    void everyPanelGetsFiniteFigures(Dashboard dashboard, String instance) {
        assertThat(dashboard.dataPanels())
                .allSatisfy(panel -> assertThat(panel.targets()).allSatisfy(target -> {
                    String query = resolve(target.expr(), instance);
                    // A scrape that times out leaves a gap until the next.
                    eventually(() -> {
                        JsonArray series = target.instant() ? prometheus.instant(query) : prometheus.range(query);
                        assertThat(figures(series))
                                .as(query)
                                .isNotEmpty()
                                .allMatch(figure -> Double.isFinite(figure) && figure >= 0);
                        if (panel.type().equals("stat")) {
                            assertThat(series).as(query).hasSize(1);
                        }
                    });
                }));
    }

    @ParameterizedTest
    @MethodSource("dashboardsForAllAndForOneInstance")
    void everyAnnotationIsDrawn(Dashboard dashboard, String instance) {
        assertThat(dashboard.annotations().list()).isNotEmpty().allSatisfy(annotation -> {
            // A loaded machine can take longer to start Prometheus than a start is marked for.
            String query = resolve(annotation.expr(), instance).replace("< 30", "< 300");
            eventually(() -> assertThat(figures(prometheus.range(query)))
                    .as(query)
                    .isNotEmpty()
                    .allMatch(figure -> figure > 0));
        });
    }

    @Test
    void theWhatIfRowShowsARoomierHeapCollectingLessThanTheShadow() throws IOException {
        Panel panel = Dashboard.all().stream()
                .flatMap(dashboard -> dashboard.dataPanels().stream())
                .filter(each -> each.title().equals("Young collections by heap"))
                .findFirst()
                .orElseThrow();
        String query = resolve(panel.targets().get(0).expr(), agents.get(1).getAuthority());

        eventually(() -> {
            List<Double> rates = figures(prometheus.instant("sort(" + query + ")"));
            assertThat(rates).hasSize(2).doesNotHaveDuplicates().allMatch(rate -> rate > 0);
            assertThat(prometheus.instant("bottomk(1, " + query + ")").toString())
                    .contains(WHAT_IF);
        });
    }

    @Test
    void theVariablesOfferTheJobAndBothInstances() throws IOException {
        for (Dashboard dashboard : Dashboard.all()) {
            assertThat(choices(dashboard.templating().list().get(1).query())).containsExactly("shadowheap");
            assertThat(choices(dashboard.templating().list().get(2).query()))
                    .containsExactlyInAnyOrder(
                            agents.get(0).getAuthority(), agents.get(1).getAuthority());
        }
    }

    private static List<String> choices(String query) {
        Matcher call = Pattern.compile("label_values\\((.*), (\\w+)\\)").matcher(resolve(query, ALL));
        assertThat(call.matches()).isTrue();
        return prometheus.labelValues(call.group(1), call.group(2));
    }

    @Test
    void grafanasTransformationsGiveEachTableItsColumnsAndOrder() throws IOException {
        List<Panel> panels = Dashboard.all().stream()
                .flatMap(dashboard -> dashboard.dataPanels().stream())
                .filter(panel -> panel.transformations() != null)
                .toList();
        eventually(() -> {
            String input = Json.GSON.toJson(
                    panels.stream().map(DashboardQueriesIT::withAnswers).toList());

            JsonArray tables = JsonParser.parseString(Tools.run(input, GrafanaPackages.command("tables.js", List.of())))
                    .getAsJsonArray();

            assertThat(tables).isNotEmpty().hasSameSizeAs(panels);
            for (int i = 0; i < panels.size(); i++) {
                check(panels.get(i), tables.get(i).getAsJsonObject());
            }
        });
    }

    private static Map<String, Object> withAnswers(Panel panel) {
        Map<String, JsonArray> answers = new TreeMap<>();
        // Grafana asks all of a panel's queries about one moment, and merges the rows by it.
        Instant now = Instant.now().minusSeconds(1);
        panel.targets()
                .forEach(target -> answers.put(target.refId(), prometheus.instant(resolve(target.expr(), ALL), now)));
        return Map.of("transformations", panel.transformations(), "answers", answers);
    }

    private static void check(Panel panel, JsonObject table) {
        Stream<String> named = texts(panel.transformation("organize")
                .getAsJsonObject("renameByName")
                .asMap()
                .values());
        assertThat(table.keySet())
                .as(panel.title())
                .containsExactlyElementsOf(named.distinct().toList());
        if (panel.type().equals("barchart")) {
            assertThat(table.get("age"))
                    .isEqualTo(Json.GSON.toJsonTree(IntStream.rangeClosed(1, 15)
                            .mapToObj(Integer::toString)
                            .toList()));
            return;
        }
        String sortedBy = panel.transformation("sortBy")
                .getAsJsonArray("sort")
                .get(0)
                .getAsJsonObject()
                .get("field")
                .getAsString();
        // A site that has only just appeared has no rate yet, and so an empty cell.
        assertThat(table.getAsJsonArray(sortedBy).asList().stream()
                        .filter(cell -> !cell.isJsonNull())
                        .map(JsonElement::getAsDouble)
                        .toList())
                .as(panel.title())
                .isNotEmpty()
                .isSortedAccordingTo(Comparator.reverseOrder());
        if (table.has("Site")) {
            assertThat(table.getAsJsonArray("Site").get(0).getAsString()).contains("Shop.main:");
        } else {
            assertThat(texts(table.getAsJsonArray("Application").asList())).containsExactlyInAnyOrder("shop", "search");
        }
    }

    private static Stream<String> texts(Collection<JsonElement> values) {
        return values.stream().map(JsonElement::getAsString);
    }

    private static String resolve(String expression, String instance) {
        return expression
                .replace("$job", ALL)
                .replace("$instance", instance)
                .replace("$__rate_interval", "1m")
                .replace("$__range", "900s");
    }

    private static List<Double> figures(JsonArray series) {
        return series.asList().stream()
                .map(JsonElement::getAsJsonObject)
                .flatMap(one ->
                        one.has("value") ? Stream.of(one.get("value")) : one.getAsJsonArray("values").asList().stream())
                .map(point -> Double.valueOf(
                        point.getAsJsonArray().get(1).getAsString().replace("Inf", "Infinity")))
                .toList();
    }
}
