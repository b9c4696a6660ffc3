package io.shadowheap.agent.dashboards;

import io.shadowheap.agent.testing.Needs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The scripts in dashboards/check, which run Grafana's own npm packages. */
final class GrafanaPackages {
    private GrafanaPackages() {}

    static Object[] command(String script, List<Path> arguments) {
        Path check = Dashboard.DIRECTORY.resolve("check");
        Path node = Needs.program("node", "install Node.js 20 or later");
        Needs.present(
                Optional.of(check.resolve("node_modules")).filter(Files::isDirectory),
                "run npm install in dashboards/check");
        return Stream.concat(Stream.of(node, check.resolve(script)), arguments.stream())
                .toArray();
    }
}
