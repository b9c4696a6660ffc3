package io.shadowheap.benchmarks.fork;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** A JDK that workloads run on, with its feature version. */
public record Jdk(Path home, String version) {
    public static Jdk at(Path home) throws IOException {
        Path file = home.resolve("release");
        if (!Files.isRegularFile(file)) {
            throw new IOException(home + " is not a JDK's home: it has no release file");
        }
        var release = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            release.load(in);
        }
        String version = release.getProperty("JAVA_VERSION", "").replaceAll("^\"(?:1\\.)?(\\d+).*", "$1");
        return new Jdk(home.toAbsolutePath(), version);
    }

    /** The one that runs the benchmarks themselves. */
    public static Jdk running() throws IOException {
        return at(Path.of(System.getProperty("java.home")));
    }

    public Path java() {
        return home.resolve("bin").resolve("java");
    }
}
