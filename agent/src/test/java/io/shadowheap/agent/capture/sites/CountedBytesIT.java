package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountedBytesIT {
    private static final String CONCATENATION = """
            public class Concatenation implements java.util.function.IntFunction<Object> {
                public Object apply(int i) { return ("order " + i + ", " + (i * 3L)) + 'ż' + this.getClass(); }
            }
            """;

    @ParameterizedTest
    @CsvSource({
        "17, -XX:+UseG1GC",
        "21, -XX:+UseG1GC",
        "25, -XX:+UseG1GC",
        "17, -XX:ObjectAlignmentInBytes=16",
        "21, -XX:-UseCompressedOops",
        "25, -XX:+UseCompactObjectHeaders"
    })
    void countedBytesEqualTheJvmsInEveryTier(int jdk, String flag, @TempDir Path directory) throws IOException {
        Path source = Files.writeString(directory.resolve("Concatenation.java"), CONCATENATION);
        Javac.compile(directory, "-encoding", "UTF-8", source.toString());

        try (Child host = Reports.withCapture(Fork.onJdk(jdk).flags(flag, "-Xbatch"))
                .classPath(directory)
                .start(Allocations.class)) {
            assertThat(host.exitCode()).as("%s", host).isZero();
            assertThat(Reports.in(host)).hasSize(32).allSatisfy((way, figures) -> {
                String[] countedAndReal = figures.split(" ");
                assertThat(Long.parseLong(countedAndReal[0]))
                        .as(way)
                        .isPositive()
                        .isCloseTo(Long.parseLong(countedAndReal[1]), withinPercentage(0.5));
            });
        }
    }
}
