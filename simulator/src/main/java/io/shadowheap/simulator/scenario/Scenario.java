package io.shadowheap.simulator.scenario;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A scripted program, and the heaps to run it on.
 *
 * @param about what to watch for; may be empty
 * @param runs the scenario's own run first, then those that it is compared with
 */
public record Scenario(String title, String about, List<Run> runs) {
    /**
     * Reads a scenario file.
     *
     * @param flags JVM flags to apply on top of the scenario's own
     * @throws BadScenarioException for a mistake in the file
     * @throws BadFlagException for a mistake in {@code flags}
     */
    public static Scenario read(Path file, String... flags) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new ScenarioReader(Yaml.read(file.toString(), in), List.of(flags)).read();
        }
    }

    /** Like {@link #read(Path, String...)}, for YAML in a string. */
    public static Scenario parse(String yaml, String... flags) {
        return parse("scenario", yaml, List.of(flags));
    }

    static Scenario parse(String file, String yaml, List<String> flags) {
        return new ScenarioReader(Yaml.parse(file, yaml), flags).read();
    }
}
