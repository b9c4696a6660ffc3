package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EveryClassIT {
    private static final String[] FLAGS = {"-Xverify:all", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"};

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void everyClassOfTheJdkVerifiesWithItsHooks(int jdk) {
        Map<String, String> counts = link(jdk, "--add-modules=ALL-SYSTEM");

        assertThat(counts).doesNotContainKey("unlinkable");
        assertThat(Integer.parseInt(counts.get("verified"))).isGreaterThan(20_000);
    }

    /** Maven's own, unless {@code shadowheap.jars} lists other directories. */
    static String[] directoriesOfJars() {
        return System.getProperty("shadowheap.jars").split(File.pathSeparator);
    }

    @ParameterizedTest
    @MethodSource("directoriesOfJars")
    void everyClassInJarsVerifiesWithItsHooks(String directory) {
        assertThat(link(17, "-Djars=" + directory)).containsKey("verified");
    }

    private static Map<String, String> link(int jdk, String flag) {
        String[] flags = Stream.concat(Stream.of(FLAGS), Stream.of(flag)).toArray(String[]::new);
        Map<String, String> counts = Reports.of(jdk, Linker.class, flags);
        System.out.println("JDK " + jdk + " " + flag + ": " + new TreeMap<>(counts));

        assertThat(counts)
                .doesNotContainKeys(
                        "failed", "unreadable_class", "retransform_refused", "hook_not_visible", "out_of_resources");
        assertThat(Integer.parseInt(counts.get("rewritten")))
                .isGreaterThan(Integer.parseInt(counts.get("verified")) / 4);
        return counts;
    }
}
