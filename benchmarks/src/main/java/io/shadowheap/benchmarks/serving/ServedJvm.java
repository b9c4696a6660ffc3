package io.shadowheap.benchmarks.serving;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.LoggedProcess;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** A watched JVM, with the CPU time of its serving threads as Linux counts it. */
final class ServedJvm implements AutoCloseable {
    private final LoggedProcess program;
    private final URI url;

    ServedJvm(String agentFlag, int sites, Path directory) throws IOException, InterruptedException {
        ManySites.compile(sites, directory);
        String java = Jdk.running().java().toString();
        program = new LoggedProcess(
                new ProcessBuilder(java, "-XX:+UseG1GC", "-Xmx512m", agentFlag, ManySites.MAIN_CLASS),
                directory.resolve("output.txt"));
        try {
            url = URI.create(program.await(Agent.URL));
            program.await("(" + ManySites.READY + ")");
        } catch (IOException e) {
            // It would run for ever.
            program.close();
            throw e;
        }
    }

    String scrape() throws IOException {
        return Agent.scrape(url);
    }

    JsonNode read(String path) throws IOException {
        try (InputStream body = url.resolve(path).toURL().openStream()) {
            return new ObjectMapper().readTree(body);
        }
    }

    long servingCpuNanos() throws IOException {
        long nanos = 0;
        try (Stream<Path> threads = Files.list(Path.of("/proc", program.pid(), "task"))) {
            for (Path thread : threads.toList()) {
                try {
                    if (Files.readString(thread.resolve("comm")).startsWith("shadowheap-http")) {
                        nanos += Long.parseLong(
                                Files.readString(thread.resolve("schedstat")).split(" ", -1)[0]);
                    }
                } catch (NoSuchFileException ended) {
                    // Compiler threads come and go.
                }
            }
        }
        return nanos;
    }

    @Override
    public void close() {
        program.close();
    }
}
