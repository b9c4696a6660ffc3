package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Compiles what Maven's settings cannot: modules, parameter names, and concatenation by invokedynamic. */
final class Javac {
    private Javac() {}

    static void compile(Path classes, String... arguments) {
        String[] all = Stream.concat(Stream.of("--release", "17", "-d", classes.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, all))
                .isZero();
    }
}
