package io.shadowheap.agent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** Runs the outside programs that check our files and output. */
public final class Tools {
    private Tools() {}

    public static Path promtool() {
        return Needs.program("promtool", "install Prometheus (apt install prometheus)");
    }

    public static Path unshare() {
        return Needs.program("unshare", "install util-linux");
    }

    /** Feeds the input to a program that must succeed, and returns its stdout. */
    public static String run(String input, Object... command) throws IOException {
        try (Child child = start(command)) {
            if (!input.isEmpty()) {
                child.send(input);
            }
            assertThat(child.exitCode()).as("%s", child).isZero();
            return child.stdout();
        }
    }

    public static Child start(Object... command) {
        return Child.start(new ProcessBuilder(Fork.words(command)));
    }
}
