package io.shadowheap.agent.attach;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the attach tests do with a {@link RunningHost} and with the command line. */
final class Hosts {
    /** How a command ended. */
    record Result(int exitCode, String out, List<String> err) {
        URI url() {
            assertThat(exitCode).as("%s", this).isZero();
            return URI.create(out.replaceFirst("(?s).* at (http://\\S+/).*", "$1"));
        }

        void assertRefused(int code, String cause) {
            assertThat(err)
                    .as("%s", this)
                    .singleElement()
                    .asString()
                    .startsWith("shadowheap: ")
                    .contains(cause);
            assertThat(exitCode).as("%s", this).isEqualTo(code);
            assertThat(out).isEmpty();
        }
    }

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

    static Result shadowheap(Object... args) throws IOException {
        return run(List.of(Path.of(System.getProperty("java.home"), "bin/java")), Fork.JAR, args);
    }

    /** Runs the command line with these words in the place of {@code java}. */
    static Result run(List<?> java, Path jar, Object... args) throws IOException {
        List<Object> command = new ArrayList<>(java);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar));
        command.addAll(List.of(args));
        try (Child child = launch(command.toArray())) {
            return new Result(
                    child.exitCode(), child.stdout(), child.stderr().lines().toList());
        }
    }

    static Child launch(Object... command) {
        return Child.start(
                new ProcessBuilder(Stream.of(command).map(String::valueOf).toList()));
    }

    /** Puts the host's class in a directory that anyone may read. */
    static void copyHostTo(Path directory) throws IOException {
        Path file = directory.resolve(RunningHost.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        try (InputStream in = RunningHost.class.getResourceAsStream("RunningHost.class")) {
            Files.copy(in, file);
        }
        directory.toFile().setReadable(true, false);
        directory.toFile().setExecutable(true, false);
    }
}
