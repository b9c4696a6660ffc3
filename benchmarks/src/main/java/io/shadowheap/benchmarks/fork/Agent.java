package io.shadowheap.benchmarks.fork;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.CRC32;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The options that say which agent is measured, shared by every benchmark. */
public final class Agent {
    /** Finds the address that an agent prints. */
    public static final String URL = "(http://127\\.0\\.0\\.1:\\d+/)";

    private static final int SCRAPE_TIMEOUT_MILLIS = 30_000;

    @Option(names = "--jar", description = "The agent. Default: agent/target/shadowheap.jar.")
    private Path jar = WorkloadJvm.ROOT.resolve("agent/target/shadowheap.jar");

    @Option(names = "--options", paramLabel = "KEY=VALUE,...", description = "Further agent options.")
    private String options = "";

    /** The agent's two ways to see allocations. */
    public enum Capture {
        SITES,
        JVM;

        public String option() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Runs the agent's command line, which must succeed and print JSON. */
    public JsonNode json(List<String> arguments) throws IOException, InterruptedException {
        return json(arguments, Set.of(0));
    }

    /** The same for a command that may end with any of these exit codes. */
    public JsonNode json(List<String> arguments, Set<Integer> exitCodes) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(
                Jdk.running().java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-jar",
                jar.toString()));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        if (!exitCodes.contains(process.waitFor())) {
            throw new IOException("shadowheap " + String.join(" ", arguments) + " failed");
        }
        return new ObjectMapper().readTree(output);
    }

    /** Differs between builds and between sets of options. */
    public String fingerprint() throws IOException {
        var crc = new CRC32();
        crc.update(Files.readAllBytes(jar));
        return Long.toHexString(crc.getValue()) + (options.isEmpty() ? "" : " " + options);
    }

    public String jar() {
        return jar.toAbsolutePath().toString();
    }

    public String options(Capture capture) {
        return "port=0,capture=" + capture.option() + (options.isEmpty() ? "" : "," + options);
    }

    public String flag(Capture capture) {
        return "-javaagent:" + jar() + "=" + options(capture);
    }

    /** The text of an agent's {@code /metrics}. */
    public static String scrape(URI url) throws IOException {
        URLConnection connection = url.resolve("metrics").toURL().openConnection();
        connection.setRequestProperty("Accept", "text/plain");
        connection.setReadTimeout(SCRAPE_TIMEOUT_MILLIS);
        try (InputStream body = connection.getInputStream()) {
            return new String(body.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
