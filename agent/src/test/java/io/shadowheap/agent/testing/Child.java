package io.shadowheap.agent.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.awaitility.core.ConditionTimeoutException;

/** A process that a test started. Closing it ends it and its descendants. */
public final class Child implements AutoCloseable {
    public static final Duration DEADLINE = Duration.ofMinutes(2);

    private static final Pattern AGENT_URL = Pattern.compile("http://\\S+:\\d+/");

    private final Process process;
    private final Path out;
    private final Path err;

    private Child(Process process, Path out, Path err) {
        this.process = process;
        this.out = out;
        this.err = err;
    }

    public static Child start(ProcessBuilder builder) {
        try {
            Path out = Files.createTempFile("shadowheap-test", ".out");
            Path err = Files.createTempFile("shadowheap-test", ".err");
            return new Child(
                    builder.redirectOutput(out.toFile())
                            .redirectError(err.toFile())
                            .start(),
                    out,
                    err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public byte[] stdoutBytes() {
        return read(out);
    }

    public String stdout() {
        return new String(read(out), StandardCharsets.UTF_8);
    }

    public String stderr() {
        return new String(read(err), StandardCharsets.UTF_8);
    }

    /** Stderr without the warnings that the JVM itself prints about agents and native access. */
    public List<String> stderrLines() {
        return stderr().lines()
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING: "))
                .toList();
    }

    /** Waits for the agent's line, and returns the page's address. */
    public URI url() {
        waitFor("the agent's URL", () -> urlIn(stderr()).isPresent());
        return urlIn(stderr()).orElseThrow();
    }

    public static Optional<URI> urlIn(String text) {
        return AGENT_URL.matcher(text).results().findFirst().map(url -> URI.create(url.group()));
    }

    public Scrape scrape() {
        return Scrape.of(url());
    }

    /** Scrapes until the assertions hold. */
    public void eventually(Consumer<Scrape> assertions) {
        URI url = url();
        Waits.eventually(() -> assertions.accept(Scrape.of(url)));
    }

    public Child awaitOutput(String text) {
        waitFor("'" + text + "' on stdout", () -> stdout().contains(text));
        return this;
    }

    public Child send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            return this;
        } catch (IOException e) {
            throw new AssertionError("could not write to " + this, e);
        }
    }

    /** Closes stdin, waits for the end, and returns the exit code. */
    public int exitCode() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        waitFor("the exit", () -> !process.isAlive());
        return process.exitValue();
    }

    private void waitFor(String what, Callable<Boolean> condition) {
        try {
            await().atMost(DEADLINE)
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(25))
                    .until(() -> !process.isAlive() || condition.call());
            assertThat(condition.call())
                    .as("%s before the end of %s", what, this)
                    .isTrue();
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("gave up waiting for " + what + " of " + this, e);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        Files.delete(out);
        Files.delete(err);
    }

    @Override
    public String toString() {
        return "process " + process.pid() + "\n--- stdout\n" + stdout() + "--- stderr\n" + stderr();
    }
}
