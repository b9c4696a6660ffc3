package io.shadowheap.simulator.rules;

import static io.shadowheap.simulator.rules.Sizes.GIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlagReaderTest {
    private static final HeapFlags SERIAL = FlagReader.defaults(Collector.SERIAL, GIB);

    @Test
    void aPastedCommandLineGivesItsHeapAndListsTheRest() {
        var result = FlagReader.apply(
                SERIAL,
                List.of("java -Xmx2g -Dtitle=\"a -Xmx9g\" \\\n -XX:MinHeapSize=8m -Xss1m '-Xmn64M'", "-jar app.jar"));

        assertThat(FlagWriter.write(result.flags())).containsExactly("-XX:+UseSerialGC", "-Xms1g", "-Xmx2g", "-Xmn64m");
        assertThat(result.ignored())
                .containsExactly("java", "-Dtitle=a -Xmx9g", "-XX:MinHeapSize=8m", "-Xss1m", "-jar", "app.jar");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JAVA_OPTS=\"-Xmx4g -Xmn64m\"",
                "JAVA_OPTS=-Xmx4g -Xmn64m",
                "\"-Xmx4g -Xmn64m\"",
                "-Xmx1g\u00a0-Xmn1m -Xmx4g -Xmn64m",
                "-Xmx8g -XX:MaxHeapSize=4294967296 -XX:NewSize=32m -XX:MaxNewSize=\"64m\" -XX:NewRatio=2"
            })
    void everySpellingOfOneHeapReadsTheSame(String flags) {
        assertThat(read(SERIAL, flags)).isEqualTo(read(SERIAL, "-Xmx4g -Xmn64m"));
    }

    @Test
    void anotherCollectorBringsItsOwnDefaultsAndKeepsWhatWasChosen() {
        assertThat(read(SERIAL, "-XX:+UseParallelGC")).isEqualTo(FlagReader.defaults(Collector.PARALLEL, GIB));
        assertThat(read(read(SERIAL, "-XX:SurvivorRatio=3"), "-XX:+UseParallelGC")
                        .survivorRatio())
                .isEqualTo(3);
        assertThat(read(SERIAL, "-XX:+UseConcMarkSweepGC").maxTenuringThreshold())
                .isEqualTo(6);
        assertThat(read(SERIAL, "-XX:+UseConcMarkSweepGC -XX:SurvivorRatio=8").maxTenuringThreshold())
                .isEqualTo(15);
    }

    @Test
    void aRatioReplacesAnEarlierYoungSizeAndFixesG1s() {
        assertThat(read(read(SERIAL, "-Xmn64m"), "-XX:NewRatio=1").youngBytes()).isZero();
        assertThat(read(SERIAL, "-XX:+UseG1GC -XX:NewRatio=1").youngBytes()).isEqualTo(512 * MIB);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-XX:SurviorRatio=4 | did you mean -XX:SurvivorRatio?",
                "-XX:survivorratio=4 | did you mean -XX:SurvivorRatio?",
                "XX:NewRatio=4 | did you mean -XX:NewRatio?",
                "-XX:+UseG1 | did you mean -XX:+UseG1GC?",
                "-XX:UseTLAB | is a switch",
                "-xmx2g | -xmx2g is not a JVM flag",
                "\u2013Xmx2g | is not a JVM flag",
                "-Xmx2gb | -Xmx2gb gives no size",
                "-Xmx 2g | -Xmx gives no size",
                "-Xmx512 | no possible heap",
                "-Xms2g | -Xms2g is more than -Xmx1g",
                "-Xmn1g | leaves no room for old",
                "-XX:MaxTenuringThreshold=31 | from 0 to 15",
                "-XX:SurvivorRatio=0 | from 1 to",
                "-XX:+UseG1GC -XX:+UseSerialGC | both Serial and G1",
                "-XX:+UseG1GC -XX:G1HeapRegionSize=1g | too large"
            })
    void aMistakeIsNamedInOneLine(String flags, String message) {
        assertThatThrownBy(() -> read(SERIAL, flags))
                .isInstanceOf(BadFlagException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-XX:+UseSerialGC -Xms16m -Xmx64m -XX:NewRatio=1 -XX:PretenureSizeThreshold=3m -XX:-UseTLAB",
                "-XX:+UseParallelGC -Xms1g -Xmx1g -Xmn100m -XX:SurvivorRatio=8 -XX:-UseAdaptiveSizePolicy",
                "-XX:+UseG1GC -Xms1g -Xmx8g -XX:TargetSurvivorRatio=90 -XX:G1HeapRegionSize=16m",
                "-XX:+UseConcMarkSweepGC -Xms1g -Xmx1g -XX:SurvivorRatio=4 -XX:MaxTenuringThreshold=6"
            })
    void flagsAreWrittenAsTheyWereRead(String flags) {
        assertThat(String.join(" ", FlagWriter.write(read(SERIAL, flags)))).isEqualTo(flags);
    }

    private static HeapFlags read(HeapFlags base, String flags) {
        return FlagReader.apply(base, List.of(flags)).flags();
    }
}
