package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestrictedIT {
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
    @CsvSource({"jvm,17", "jvm,21", "jvm,25", "sites,17", "sites,21", "sites,25"})
    void aFiltersOutputIsItsOwnAndTheJvmHasNothingToWarnOf(String capture, int jdk, @TempDir Path temporary)
            throws IOException {
        try (Child host = Fork.onJdk(jdk)
                .flags("--enable-native-access=ALL-UNNAMED", "-Djava.io.tmpdir=" + temporary)
                .agent("port=0,capture=" + capture)
                .start(Filter.class)) {
            assertThat(host.scrape().series("shadowheap_info", "capture=" + capture, "mirrored=true"))
                    .hasSize(1);
            assertOutputIsIntact(host);
            assertThat(host.stderr()).hasLineCount(1);
            assertThat(temporary).isEmptyDirectory();
        }
    }

    @Test
    void deniedNativeAccessCostsLifetimesAndOneLine() throws IOException {
        assertRunsWithoutNativeCode(
                Fork.onJdk(25).flags("--illegal-native-access=deny", "--sun-misc-unsafe-memory-access=deny"),
                "--enable-native-access=ALL-UNNAMED");
    }

    @ParameterizedTest
    @CsvSource({"17", "21"})
    void anUnusableTemporaryDirectoryCostsLifetimesAndOneLine(int jdk, @TempDir Path directory) throws IOException {
        Path unusable = Files.createFile(directory.resolve("file")).resolve("tmp");
        assertRunsWithoutNativeCode(Fork.onJdk(jdk).flags("-Djava.io.tmpdir=" + unusable), "tmpdir=<directory>");
        try (Child host = Fork.onJdk(jdk)
                .flags("-Djava.io.tmpdir=" + unusable)
                .agent("port=off,capture=jvm,tmpdir=" + directory)
                .start(Filter.class)) {
            assertOutputIsIntact(host);
            assertThat(host.stderrLines()).hasSize(1);
        }
    }

    private static void assertRunsWithoutNativeCode(Fork fork, String remedy) throws IOException {
        try (Child host = fork.agent("port=0,capture=jvm").start(Filter.class)) {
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
