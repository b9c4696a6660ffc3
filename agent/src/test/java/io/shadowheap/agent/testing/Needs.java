package io.shadowheap.agent.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Skips a test that needs what this machine lacks, saying what to install. In CI a skip is a failure. */
public final class Needs {
    private static final Map<Path, String> VERSIONS = new ConcurrentHashMap<>();

    private Needs() {}

    public static Path program(String name, String install) {
        return present(
                paths("PATH")
                        .map(directory -> directory.resolve(name))
                        .filter(Files::isExecutable)
                        .findFirst(),
                install);
    }

    /** The home of a JDK of this release: the running one, or one listed in SHADOWHEAP_TEST_JDKS. */
    public static Path jdk(int release) {
        return present(
                Stream.concat(Stream.of(Path.of(System.getProperty("java.home"))), paths("SHADOWHEAP_TEST_JDKS"))
                        .filter(home -> isRelease(home, release))
                        .findFirst(),
                "install JDK " + release + " and add its home to SHADOWHEAP_TEST_JDKS");
    }

    public static <T> T present(Optional<T> found, String install) {
        if (found.isEmpty() && System.getenv("SHADOWHEAP_NO_SKIPS") != null) {
            throw new AssertionError("to run this test, " + install);
        }
        if (found.isEmpty()) {
            System.out.println("skipped: to run this test, " + install);
            Assumptions.abort(install);
        }
        return found.orElseThrow();
    }

    private static Stream<Path> paths(String variable) {
        return Stream.of(System.getenv().getOrDefault(variable, "").split(File.pathSeparator))
                .map(Path::of);
    }

    private static boolean isRelease(Path home, int release) {
        return Pattern.compile("version \"(1\\.)?" + release + "\\b")
                .matcher(VERSIONS.computeIfAbsent(home.resolve("bin/java"), Needs::versionOf))
                .find();
    }

    private static String versionOf(Path java) {
        if (!Files.isExecutable(java)) {
            return "";
        }
        try (Child child = Child.start(new ProcessBuilder(java.toString(), "-version"))) {
            return child.exitCode() == 0 ? child.stderr() : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
