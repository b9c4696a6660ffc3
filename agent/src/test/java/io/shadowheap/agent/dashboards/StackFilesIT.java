package io.shadowheap.agent.dashboards;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file of the stack, judged by the software that will read it. */
class StackFilesIT {
    @Test
    void dashboardsHaveGrafanasTypes() throws IOException {
        assertThat(Tools.run("", GrafanaPackages.command("types.js", Dashboard.files())))
                .isEmpty();
    }

    @Test
    void theTypeCheckSeesIntoOptionsCustomFieldsAndOverrides(@TempDir Path directory) throws IOException {
        String misspelt = Files.readString(Dashboard.DIRECTORY.resolve("json/heap.json"))
                .replace("\"graphMode\": \"none\"", "\"graphMode\": \"never\"")
                .replace("\"drawStyle\"", "\"drawingStyle\"")
                .replace("\"custom.lineStyle\"", "\"custom.lineDash\"");
        Path file = Files.writeString(directory.resolve("heap.json"), misspelt);

        try (Child check = Tools.start(GrafanaPackages.command("types.js", List.of(file)))) {
            assertThat(check.exitCode()).isOne();
            assertThat(check.stdout()).contains("never", "drawingStyle", "lineDash");
        }
    }

    @Test
    void everyUnitIsOneThatGrafanaKnows() throws IOException {
        List<String> known = Tools.run("", GrafanaPackages.command("units.js", List.of()))
                .lines()
                .toList();
        Pattern unit = Pattern.compile("\"unit\"(?:,\\s*\"value\")?: \"([^\"]*)\"");

        for (Path file : Dashboard.files()) {
            assertThat(unit.matcher(Files.readString(file)).results().map(match -> match.group(1)))
                    .contains("bytes")
                    .isSubsetOf(known);
        }
    }

    @Test
    void prometheusAcceptsItsConfigurationAndRules() throws IOException {
        Path config = Dashboard.DIRECTORY.resolve("prometheus/prometheus.yml");

        assertThat(Tools.run("", Tools.promtool(), "check", "config", config)).contains("2 rule files found");
    }

    @Test
    void alertsFireWhenTheyShouldAndNotOtherwise() throws IOException {
        Path tests = Dashboard.DIRECTORY.resolve("check/rules-test.yml");

        assertThat(Tools.run("", Tools.promtool(), "test", "rules", tests)).contains("SUCCESS");
    }

    @Test
    void composeAcceptsTheStack() throws IOException {
        Path compose =
                Needs.program("docker-compose", "install Compose (apt install docker-compose); it needs no engine");

        assertThat(Tools.run("", compose, "-f", Fork.ROOT.resolve("docker-compose.yml"), "config", "--services")
                        .lines())
                .containsExactlyInAnyOrder("demo", "prometheus", "grafana");
    }
}
