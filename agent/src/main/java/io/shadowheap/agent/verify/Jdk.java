package io.shadowheap.agent.verify;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JDK to play scenarios on. */
public record Jdk(Path java, int release) {
    private static final Pattern VERSION = Pattern.compile("version \"(?:1\\.)?(\\d+)");
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    public static Jdk running() {
        return new Jdk(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                Runtime.version().feature());
    }

    /** Takes a JDK's home, or its {@code java}. */
    public static Jdk at(Path path) throws IOException, InterruptedException {
        Path given = Files.isDirectory(path) ? path.resolve("bin").resolve("java") : path;
        Path java = Files.exists(given) ? given.toAbsolutePath() : given;
        try (Scratch scratch = new Scratch()) {
            Path output = new Jdk(java, 0).run(scratch, List.of("-version"));
            Matcher version = VERSION.matcher(Files.readString(output, StandardCharsets.ISO_8859_1));
            if (!version.find()) {
                throw new IOException("it does not answer -version as a JVM does");
            }
            return new Jdk(java, Integer.parseInt(version.group(1)));
        }
    }

    /** Runs it to its end, and returns the file that holds its output. */
    Path run(Scratch scratch, List<String> arguments) throws IOException, InterruptedException {
        Path output = scratch.directory().resolve("output");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(java.toString()), arguments.stream())
                        .toList())
                .directory(scratch.directory().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // These would add flags that the model knows nothing of.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        try {
            if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                throw new IOException("it did not end within " + PATIENCE.toMinutes() + " minutes");
            }
        } finally {
            process.destroyForcibly();
        }
        return output;
    }
}
