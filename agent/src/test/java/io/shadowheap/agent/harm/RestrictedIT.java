package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Setup;
import io.shadowheap.agent.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class RestrictedIT {
    private static final String DENSE = "port=0,sample=8k";

    /** Writes binary data, and ends with its input. */
    static final class Filter {
        public static void main(String[] args) throws IOException {
            Steps.churn(32 * MIB);
            System.out.write(data());
            System.out.flush();
            System.in.readAllBytes();
        }

        static byte[] data() {
            byte[] data = new byte[100_000];
            new Random(1).nextBytes(data);
            return data;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFiltersOutputIsItsOwnAndTheJvmHasNothingToWarnOf(Setup setup, @TempDir Path temporary) throws IOException {
        try (Child host = setup.fork("port=0")
                .withoutC2()
                .flags("--enable-native-access=ALL-UNNAMED", "-Djava.io.tmpdir=" + temporary)
                .start(Filter.class)) {
            assertRunsInFull(setup, host);
            assertThat(host.stderr()).hasLineCount(1);
            assertThat(temporary).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SITES_25", "JVM_25"})
    void deniedNativeAccessCostsLifetimesAndOneLine(Setup setup) throws IOException {
        assertRunsWithoutNativeCode(
                setup.fork(DENSE)
                        .withoutC2()
                        .flags("--illegal-native-access=deny", "--sun-misc-unsafe-memory-access=deny"),
                "--enable-native-access=ALL-UNNAMED");
    }

    /** JDK 17 also counts local references, and prints warnings while classes are rewritten. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = ".*17")
    void aJvmThatChecksJniCallsHasNoneOfOursToReport(Setup setup) throws IOException {
        assertRunsWithoutNativeCode(setup.fork(DENSE).flags("-Xcheck:jni"), "-Xcheck:jni");
    }

    static Stream<Arguments> mountOptions() {
        return Setup.eachWith("ro", "noexec");
    }

    @ParameterizedTest
    @MethodSource("mountOptions")
    void aRestrictedTemporaryDirectoryCostsLifetimesAndOneLine(Setup setup, String option, @TempDir Path directory)
            throws IOException {
        String mount = "mount -t tmpfs -o " + option + " none \"$0\" && exec \"$@\"";
        assertRunsWithoutNativeCode(
                setup.fork(DENSE)
                        .withoutC2()
                        .flags("-Djava.io.tmpdir=" + directory)
                        .through(Tools.unshare(), "--map-root-user", "--mount", "sh", "-c", mount, directory),
                "tmpdir=<directory>");
    }

    @ParameterizedTest
    @EnumSource
    void aMissingTemporaryDirectoryCostsLifetimesUnlessAnotherIsNamed(Setup setup, @TempDir Path directory)
            throws IOException {
        String missing = "-Djava.io.tmpdir="
                + Files.createFile(directory.resolve("file")).resolve("tmp");
        assertRunsWithoutNativeCode(setup.fork(DENSE).withoutC2().flags(missing), "tmpdir=<directory>");
        try (Child host = setup.fork("port=0,tmpdir=" + directory)
                .withoutC2()
                .flags(missing)
                .start(Filter.class)) {
            assertRunsInFull(setup, host);
            assertThat(host.stderrLines()).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anIncompatibleJnaLibraryOnTheHostsPathsIsNotLoaded(Setup setup, @TempDir Path directory) throws IOException {
        // A sound library with none of JNA's functions: whoever loads it fails.
        Files.copy(
                Needs.jdk(setup.jdk).resolve("lib").resolve(System.mapLibraryName("prefs")),
                directory.resolve(System.mapLibraryName("jnidispatch")));
        try (Child host = setup.fork("port=0")
                .withoutC2()
                .flags("-Djava.library.path=" + directory, "-Djna.boot.library.path=" + directory, "-Djna.nosys=false")
                .start(Filter.class)) {
            assertRunsInFull(setup, host);
            assertThat(host.stderrLines()).hasSize(1);
        }
    }

    private static void assertRunsInFull(Setup setup, Child host) {
        assertThat(host.scrape().series("shadowheap_info", "capture=" + setup.capture, "mirrored=true"))
                .hasSize(1);
        assertOutputIsIntact(host);
    }

    private static void assertRunsWithoutNativeCode(Fork fork, String remedy) throws IOException {
        try (Child host = fork.start(Filter.class)) {
            host.eventually(scrape -> {
                assertThat(scrape.series("shadowheap_info", "capture=sites", "mirrored=false"))
                        .hasSize(1);
                assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", "site=.*Steps.churn.*"))
                        .isGreaterThan(24 * MIB);
                assertThat(scrape.series("shadowheap_site_live_bytes")).isEmpty();
            });
            assertOutputIsIntact(host);
            assertThat(host.stderrLines()).hasSize(2).first().asString().contains("capture=jvm are off", remedy);
        }
    }

    private static void assertOutputIsIntact(Child host) {
        assertThat(host.exitCode()).isZero();
        assertThat(host.stdoutBytes()).isEqualTo(Filter.data());
    }
}
