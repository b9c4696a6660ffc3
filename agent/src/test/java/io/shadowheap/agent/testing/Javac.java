package io.shadowheap.agent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Compiles what Maven's settings cannot: old releases, modules, parameter names, and concatenation by invokedynamic. */
public final class Javac {
    private Javac() {}

    public static void compile(Path classes, String... arguments) {
        compile(17, classes, arguments);
    }

    public static void compile(int release, Path classes, String... arguments) {
        String[] all = Stream.concat(
                        Stream.of("--release", "" + release, "-d", classes.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, all))
                .isZero();
    }
}
