package io.shadowheap.benchmarks.fork;

import io.shadowheap.benchmarks.workloads.ShopLoad;
import io.shadowheap.benchmarks.workloads.Workload;
import io.shadowheap.benchmarks.workloads.WorkloadMain;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One forked run of a case. Its command, its stderr and whatever it writes are kept in a directory of its own. */
public final class WorkloadJvm implements AutoCloseable {
    public static final Path ROOT =
            Path.of(System.getProperty("shadowheap.root", "")).toAbsolutePath();

    /** For each pass at scale 1: a hundred times the work, so only a hung JVM meets it. */
    private static final Duration DEADLINE = Duration.ofMinutes(5);

    /** What the workload printed when its work was done, and the latency that its clients saw if it has any. */
    public record Result(long checksum, Duration timedSection, Optional<Duration> p99) {}

    private final Case workloadCase;
    private final Path directory;
    private final Path stderr;
    private final Process process;
    private final long startNanos;
    private CompletableFuture<Void> deadline = new CompletableFuture<>();

    /** Starts the JVM in {@code benchmarks/target/GROUP/CASE}. */
    public WorkloadJvm(Case workloadCase, List<String> flags, String group) throws IOException {
        this.workloadCase = workloadCase;
        directory = Files.createDirectories(directory(workloadCase, group));
        stderr = directory.resolve("stderr.txt");
        var command = new ArrayList<String>();
        command.add(workloadCase.jdk().java().toString());
        command.addAll(workloadCase.heapFlags());
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath(workloadCase.workload()), WorkloadMain.class.getName()));
        command.addAll(List.of(workloadCase.workloadName(), Double.toString(workloadCase.scale())));
        Files.writeString(directory.resolve("command.txt"), String.join(" ", command) + "\n");
        startNanos = System.nanoTime();
        process = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectError(stderr.toFile())
                .start();
        extendDeadline();
    }

    private void extendDeadline() {
        deadline.cancel(false);
        long deadlineSeconds = (long) (DEADLINE.toSeconds() * Math.max(1, workloadCase.scale()));
        deadline = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(deadlineSeconds, TimeUnit.SECONDS));
    }

    /** An agent's jar comes last, so the JVM opens every other jar to find it. The empty program has none. */
    private static String classPath(Workload workload) {
        String all = System.getProperty("java.class.path");
        return workload == Workload.EMPTY ? all.split(File.pathSeparator, 2)[0] : all;
    }

    public static Path directory(Case workloadCase, String group) {
        return ROOT.resolve("benchmarks/target").resolve(group).resolve(workloadCase.name());
    }

    public Path directory() {
        return directory;
    }

    /** Puts load on the workload if it asks for some, and returns once it is done and at rest. */
    public Result awaitResult() throws IOException, InterruptedException {
        BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
        Optional<Duration> p99 = Optional.empty();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            String[] words = line.split(" ");
            if (line.startsWith(WorkloadMain.LISTENING)) {
                try {
                    p99 = Optional.of(ShopLoad.run(Integer.parseInt(words[1]), workloadCase.scale()));
                } catch (ExecutionException e) {
                    throw failure("failed a request (" + e.getCause() + ")");
                }
                send("");
            } else if (line.startsWith(WorkloadMain.DONE)) {
                return new Result(Long.parseLong(words[1]), Duration.ofNanos(Long.parseLong(words[2])), p99);
            }
        }
        int exitCode = process.waitFor();
        throw Files.readAllLines(stderr, StandardCharsets.ISO_8859_1).stream()
                .filter(line -> line.startsWith(WorkloadMain.REFUSAL))
                .map(line -> new IOException(line.substring(WorkloadMain.REFUSAL.length())))
                .findFirst()
                .orElse(failure("ended before its work was done, with exit code " + exitCode));
    }

    /** Has the resting JVM do its work once more. */
    public Result repeat() throws IOException, InterruptedException {
        extendDeadline();
        send(WorkloadMain.AGAIN);
        return awaitResult();
    }

    /** Asks the resting JVM for one of the figures that {@link WorkloadMain} gives. */
    public long ask(String figure) throws IOException {
        send(figure);
        return process.inputReader(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.startsWith(figure + " "))
                .mapToLong(line -> Long.parseLong(line.substring(figure.length() + 1)))
                .findFirst()
                .orElseThrow(() -> failure("did not say what it " + figure));
    }

    /** The time since its process was started. */
    public Duration age() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    /** The text of the agent's {@code /metrics}. */
    public String scrape() throws IOException {
        return Agent.scrape(agentUrl());
    }

    /** Fails if no agent has announced itself. */
    public URI agentUrl() throws IOException {
        return announcedUrl().orElseThrow(() -> failure("printed no agent URL"));
    }

    public Optional<URI> announcedUrl() throws IOException {
        Matcher url = Pattern.compile(Agent.URL).matcher(Files.readString(stderr, StandardCharsets.ISO_8859_1));
        return url.find() ? Optional.of(URI.create(url.group())) : Optional.empty();
    }

    /** User and system time of all its threads so far. */
    public Duration cpuTime() throws IOException {
        return process.info().totalCpuDuration().orElseThrow(() -> failure("has no CPU time to read"));
    }

    public void exit() throws IOException, InterruptedException {
        exitOn("");
    }

    /** Ends the run with the {@code System.gc()} that completes its GC log. */
    public void collectAndExit() throws IOException, InterruptedException {
        exitOn(WorkloadMain.COLLECT);
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private void exitOn(String line) throws IOException, InterruptedException {
        send(line);
        if (process.waitFor() != 0) {
            throw failure("ended with exit code " + process.exitValue());
        }
    }

    private void send(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    private IOException failure(String what) {
        return new IOException(workloadCase.name() + " " + what + "; see " + stderr);
    }
}
