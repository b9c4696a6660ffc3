package io.shadowheap.simulator.scenario;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The scenarios that come with the simulator. */
public final class Bundled {
    /** In the order in which they build on each other. */
    public static final List<String> NAMES = List.of(
            "layout",
            "copying",
            "ageing",
            "dynamic-age",
            "overflow",
            "large-objects",
            "tlabs",
            "guarantee",
            "cms",
            "g1",
            "names",
            "cards",
            "generations",
            "escape-analysis",
            "out-of-memory");

    private Bundled() {}

    /** Reads one, with further JVM flags on top of its own. */
    public static Scenario scenario(String name, String... flags) {
        return Scenario.parse(name + ".yaml", source(name), List.of(flags));
    }

    /** The YAML, as a start for a scenario of one's own. */
    public static String source(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("no bundled scenario is named " + name);
        }
        try (InputStream in = Objects.requireNonNull(Bundled.class.getResourceAsStream(name + ".yaml"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
