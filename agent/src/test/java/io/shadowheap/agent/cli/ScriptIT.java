package io.shadowheap.agent.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shadowheap script in a copy of the project's layout, with a Maven that only copies the built jar. */
class ScriptIT {
    @TempDir
    Path directory;

    @Test
    void theScriptBuildsOnlyAMissingOrStaleJarThroughAnyLink() throws IOException {
        Needs.program("sh", "install a POSIX shell");
        Path project = directory.resolve("my project");
        for (String sources : List.of(
                "agent/src/main", "agent/src/launcher", "agent/src/internals", "simulator/src/main", "agent/target")) {
            Files.createDirectories(project.resolve(sources));
        }
        for (String file : List.of("shadowheap", "pom.xml", "agent/pom.xml", "simulator/pom.xml")) {
            Files.copy(Fork.ROOT.resolve(file), project.resolve(file), COPY_ATTRIBUTES);
        }
        Path bin = Files.createDirectory(directory.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("link"), Path.of("../my project/shadowheap"));
        Files.writeString(bin.resolve("mvn"), "#!/bin/sh\necho built\ncp \"$JAR\" agent/target/shadowheap.jar\n");
        assertThat(bin.resolve("mvn").toFile().setExecutable(true)).isTrue();

        assertThat(stderrOfVersion(bin)).contains("built");
        assertThat(stderrOfVersion(bin)).isEmpty();
        Path source = Files.createFile(project.resolve("simulator/src/main/New.java"));
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plus(Duration.ofHours(1))));
        assertThat(stderrOfVersion(bin)).contains("built");
    }

    @Test
    void aJdkTooOldToBuildWithGetsOneLine() throws IOException {
        Needs.program("sh", "install a POSIX shell");
        Path copy = Files.copy(Fork.ROOT.resolve("shadowheap"), directory.resolve("shadowheap"), COPY_ATTRIBUTES);
        ProcessBuilder builder = new ProcessBuilder(copy.toString(), "--version");
        builder.environment().put("JAVA_HOME", Needs.jdk(17).toString());

        try (Child script = Child.start(builder)) {
            assertThat(script.exitCode()).isEqualTo(2);
            assertThat(script.stderrLines()).singleElement().asString().contains("needs JDK 25 or later");
        }
    }

    private String stderrOfVersion(Path bin) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(bin.resolve("link").toString(), "--version").directory(directory.toFile());
        builder.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
        builder.environment().put("JAR", Fork.JAR.toAbsolutePath().toString());
        try (Child script = Child.start(builder)) {
            assertThat(script.exitCode()).as("%s", script).isZero();
            assertThat(script.stdout()).matches("shadowheap \\S+\n");
            return script.stderr();
        }
    }
}
