package io.shadowheap.agent.dashboards;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import io.shadowheap.agent.metrics.Exporter;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.simulator.profile.Leaks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The files of the compose stack name each other's ports and paths; here they must agree. */
class StackTest {
    private static final String COMPOSE = "docker-compose.yml";
    private static final String PROMETHEUS = "dashboards/prometheus/prometheus.yml";
    private static final String DATA_SOURCE = "dashboards/provisioning/datasources/prometheus.yml";

    @ParameterizedTest
    @CsvSource({"demo,7470", "prometheus,9090", "grafana,3000"})
    void eachServiceIsPublishedOnLoopbackOnly(String service, int port) throws IOException {
        assertThat(list(COMPOSE, "services/" + service + "/ports")).containsExactly("127.0.0.1:" + port + ":" + port);
    }

    @Test
    void prometheusScrapesWhereTheDemoListens() throws IOException {
        String[] target =
                text("dashboards/prometheus/targets.yml", "0/targets/0").split(":");

        assertThat(list(COMPOSE, "services/" + target[0] + "/command"))
                .containsExactly("demo", "--host", "0.0.0.0", "--port", target[1]);
        assertThat(onHost("prometheus", "/etc/prometheus/prometheus.yml"))
                .isEqualTo(Fork.ROOT.resolve(PROMETHEUS).normalize());
    }

    @Test
    void grafanaKnowsWherePrometheusIsAndHowOftenItScrapes() throws IOException {
        URI url = URI.create(text(DATA_SOURCE, "datasources/0/url"));

        assertThat(text(COMPOSE, "services/" + url.getHost() + "/ports/0")).endsWith(":" + url.getPort());
        assertThat(text(DATA_SOURCE, "datasources/0/jsonData/timeInterval"))
                .isEqualTo(text(PROMETHEUS, "global/scrape_interval"));
        assertThat(onHost("grafana", "/etc/grafana/provisioning/datasources/prometheus.yml"))
                .exists();
    }

    @Test
    void grafanaFindsTheDashboardsAndItsHomePage() throws IOException {
        String provider = text("dashboards/provisioning/dashboards/shadowheap.yml", "providers/0/options/path");
        String home = text(COMPOSE, "services/grafana/environment/GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH");

        assertThat(onHost("grafana", "/etc/grafana/provisioning/dashboards/shadowheap.yml"))
                .exists();
        assertThat(onHost("grafana", provider).toFile().list()).containsOnly("heap.json", "drift.json", "fleet.json");
        assertThat(onHost("grafana", home)).exists().hasFileName("heap.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"recording-rules.yml", "alert-rules.yml"})
    void rulesReadOnlyWhatTheAgentExports(String file) throws IOException {
        String rules =
                Files.readString(Dashboard.DIRECTORY.resolve("prometheus").resolve(file));

        assertThat(Pattern.compile("(?<!:)shadowheap_\\w+")
                        .matcher(rules)
                        .results()
                        .map(name -> name.group()))
                .isNotEmpty()
                .isSubsetOf(exportedNames());
    }

    @Test
    void theManualListsEverySeries() throws IOException {
        String manual = Files.readString(Fork.ROOT.resolve("docs/metrics.md"));

        assertThat(exportedNames()).allSatisfy(name -> assertThat(manual).contains("`" + name + "`"));
    }

    private static List<String> exportedNames() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        FixedView view = new FixedView();
        Leaks.Suspect suspect = new Leaks.Suspect("Shop.main:1", "byte[]", 1, 1, 0, 60, 8, List.of(), List.of());
        view.leaks = new Leaks(8, List.of(suspect), 60L);
        Notices notices = new Notices(System.err);
        try (Exporter exporter = new Exporter(AgentOptions.parse("jvm_metrics=off", false), view, notices)) {
            exporter.scrape(null, out);
        }
        return new Scrape(out.toString(StandardCharsets.UTF_8))
                .all().stream().map(Scrape.Series::name).toList();
    }

    /** Follows a path in a container back through a read-only mount. */
    private static Path onHost(String service, String inContainer) throws IOException {
        return list(COMPOSE, "services/" + service + "/volumes").stream()
                .map(volume -> volume.split(":"))
                .filter(volume -> inContainer.startsWith(volume[1]) && volume[2].equals("ro"))
                .map(volume -> Fork.ROOT
                        .resolve(volume[0] + inContainer.substring(volume[1].length()))
                        .normalize())
                .findFirst()
                .orElseThrow();
    }

    private static String text(String file, String path) throws IOException {
        return at(file, path).getAsString();
    }

    private static List<String> list(String file, String path) throws IOException {
        return at(file, path).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private static JsonElement at(String file, String path) throws IOException {
        Object yaml =
                new Load(LoadSettings.builder().build()).loadFromString(Files.readString(Fork.ROOT.resolve(file)));
        JsonElement node = Json.GSON.toJsonTree(yaml);
        for (String step : path.split("/")) {
            node = node.isJsonArray()
                    ? node.getAsJsonArray().get(Integer.parseInt(step))
                    : node.getAsJsonObject().get(step);
        }
        return node;
    }
}
