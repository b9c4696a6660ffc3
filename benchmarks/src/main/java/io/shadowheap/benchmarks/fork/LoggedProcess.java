package io.shadowheap.benchmarks.fork;

import static java.util.Objects.requireNonNull;

import io.shadowheap.benchmarks.workloads.WorkloadMain;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process whose stdout and stderr go to one log. Closing it ends it. */
public final class LoggedProcess implements AutoCloseable {
    private static final Duration DEADLINE = Duration.ofMinutes(10);
    private static final long POLL_MILLIS = 50;

    private final Process process;
    private final Path log;

    /** Starts it in the log's directory. */
    public LoggedProcess(ProcessBuilder builder, Path log) throws IOException {
        this.log = log;
        process = builder.directory(
                        Files.createDirectories(requireNonNull(log.getParent())).toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Runs a command to its end, which must be a success, and returns what it printed. */
    public static String run(Path log, String... command) throws IOException, InterruptedException {
        try (var program = new LoggedProcess(new ProcessBuilder(command), log)) {
            program.finish();
            return program.output();
        }
    }

    public String pid() {
        return Long.toString(process.pid());
    }

    public String output() throws IOException {
        return Files.readString(log, StandardCharsets.ISO_8859_1);
    }

    /** Waits for output that matches, and returns the pattern's group. */
    public String await(String pattern) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (true) {
            boolean mayCome = process.isAlive() && System.nanoTime() - start < DEADLINE.toNanos();
            Matcher found = Pattern.compile(pattern).matcher(output());
            if (found.find()) {
                return found.group(1);
            } else if (!mayCome) {
                throw failure("never printed " + pattern);
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** The port that a server among the workloads announces. */
    public int awaitPort() throws IOException, InterruptedException {
        return Integer.parseInt(await(WorkloadMain.LISTENING + "(\\d+)\\R"));
    }

    /** Ends its input, and waits for it to exit with 0. */
    public void finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        if (!process.waitFor(DEADLINE.toSeconds(), TimeUnit.SECONDS)) {
            throw failure("did not end");
        } else if (process.exitValue() != 0) {
            throw failure("ended with exit code " + process.exitValue());
        }
    }

    public IOException failure(String what) {
        return new IOException("process " + pid() + " " + what + "; see " + log);
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
