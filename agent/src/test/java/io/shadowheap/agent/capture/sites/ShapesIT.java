package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(ints = {17, 21, 25})
class ShapesIT {
    private static Map<String, String> reports;

    @Parameter
    int jdk;

    @BeforeParameterizedClassInvocation
    static void runHost(int jdk, @TempDir Path directory) throws IOException {
        reports = Reports.of(
                jdk,
                ShapesHost.class,
                "-Xverify:all",
                "--module-path=" + module("boot", directory),
                "--add-modules=boot",
                "-Dlayer=" + module("layer", directory));
    }

    private static Path module(String name, Path directory) throws IOException {
        Path sources = Files.createDirectory(directory.resolve(name + "-sources"));
        Path info =
                Files.writeString(sources.resolve("module-info.java"), "module %1$s { exports %1$s; }".formatted(name));
        Path maker = Files.writeString(
                sources.resolve("Maker.java"),
                "package %s; public class Maker implements Runnable { public void run() { var made = new short[1]; } }"
                        .formatted(name));
        Path classes = directory.resolve(name);
        Javac.compile(classes, info.toString(), maker.toString());
        return classes;
    }

    @ParameterizedTest
    @EnumSource
    void eachObjectCountsOnceOrItsSkipIsReported(Shape shape) {
        String counts = "made " + shape.made + ", counted " + shape.counted;
        String skips = shape.skip == null ? "" : shape.skip.name().toLowerCase(Locale.ROOT) + "=1";

        assertThat(reports).containsEntry("late " + shape, counts + ", skipped {" + skips + "}");
        assertThat(reports).containsEntry("early " + shape, counts);
    }

    @Test
    void aClassNewerThanTheParserIsLeftAloneAndReported() {
        assertThat(reports).containsEntry("future", "refused by the JVM, skipped {unreadable_class=1}");
    }

    @Test
    void modulesLayersHiddenClassesAndIsolatingLoadersAreCounted() {
        assertThat(reports)
                .containsEntry("only java.*", "counted 1, skipped {}")
                .containsEntry("named module", "counted 1")
                .containsEntry("layer", "counted 1")
                .containsEntry("hidden", "counted 1");
    }

    @Test
    void aLoaderThatHidesTheHookIsLeftAloneAndReported() {
        assertThat(reports).containsEntry("sandbox", "counted 0, skipped {hook_not_visible=1}");
    }

    @Test
    void closingTakesTheHooksOutAndANewCaptureCountsOnce() {
        assertThat(reports).containsEntry("after close", "[]").containsEntry("started again", "made 3, counted 3");
    }
}
