package io.shadowheap.agent.attach;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the attach tests do with a {@link RunningHost}. */
final class Hosts {
    private Hosts() {}

    static Child start(Fork fork) {
        return fork.start(RunningHost.class).awaitOutput("ready");
    }

    static String tell(Child host, String command) {
        String mark = " #" + host.stdout().lines().count() + ";";
        host.send(command).awaitOutput(mark + "\n");
        return host.stdout().lines().reduce((first, last) -> last).orElseThrow().replace(mark, "");
    }

    /** Ends the host, and checks that its stdout holds only its own lines. */
    static void finishUnharmed(Child host) {
        assertThat(tell(host, "gc")).isEqualTo("done");
        assertThat(host.exitCode()).as("%s", host).isEqualTo(RunningHost.EXIT_CODE);
        assertThat(host.stdout().lines()).allMatch(line -> line.matches("ready|.* #\\d+;"));
    }

    /** Puts the host's class in a directory that anyone may read, and starts it from there. */
    static Child startCopy(Fork fork, Path directory, String... args) throws IOException {
        Path file = directory.resolve(RunningHost.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        try (InputStream in = RunningHost.class.getResourceAsStream("RunningHost.class")) {
            Files.copy(in, file);
        }
        directory.toFile().setReadable(true, false);
        directory.toFile().setExecutable(true, false);
        return fork.classPath(directory)
                .start(RunningHost.class.getName(), args)
                .awaitOutput("ready");
    }
}
