package io.shadowheap.simulator.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.shadowheap.simulator.textbook.Simulation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioInputTest {
    private static final String CLEAN = """
            flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m
            steps:
              - allocate: {name: a, size: 2m}
              - allocate: {size: 1k, count: 5000}
              - drop: a
              - gc: young
            """;

    @TempDir
    Path directory;

    static Stream<byte[]> typed() {
        return Stream.concat(
                Stream.of(
                                CLEAN.replace("\n", "\r\n"),
                                "\uFEFF" + CLEAN,
                                CLEAN.replace("\n", "  # größe\n"),
                                CLEAN.replace(' ', '\u00a0'),
                                CLEAN.replace("2m", "2M"),
                                CLEAN.replace("2m", "2 MiB").replace("1k", "1KB"),
                                CLEAN.replace("2m", "2097152").replace("5000", "5_000"),
                                CLEAN.replace("2m", "'2m'").replace("5000", "\"5000\""),
                                CLEAN.replace("young", "Young").replace("steps", "Steps"),
                                CLEAN.replaceFirst("-XX.*", "[-XX:+UseSerialGC, -Xms20m, -Xmx20M, -Xmn10m]"),
                                CLEAN.replace("  - ", "- ").strip())
                        .map(text -> text.getBytes(StandardCharsets.UTF_8)),
                Stream.of(("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE)));
    }

    @ParameterizedTest
    @MethodSource("typed")
    void aFileAsPeopleTypeItIsTheSameScenario(byte[] typed) throws IOException {
        Path file = directory.resolve("mine.yaml");
        Scenario clean = Scenario.read(Files.writeString(file, CLEAN));

        assertThat(Scenario.read(Files.write(file, typed))).isEqualTo(clean);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("size: 2m", "size: 2q", 3, "'2q' is not a size"),
                arguments("size: 2m", "size: 1.024", 3, "is not a size"),
                arguments("size: 2m", "size: 8", 3, "no possible object"),
                arguments("size: 2m", "size:2m", 3, "space after the colon"),
                arguments(", size: 2m", "", 3, "allocate needs 'size'"),
                arguments("name: a", "name: a, lifetime: 1m", 3, "name or lifetime, not both"),
                arguments("count: 5000", "count: -5", 4, "not a whole number"),
                arguments("count: 5000", "cuont: 5000", 4, "did you mean count?"),
                arguments("count: 5000", "size: 2k", 4, "size is given twice"),
                arguments("drop: a", "drop: b", 5, "nothing is named 'b'"),
                arguments("drop: a", "drop: [a, a]", 5, "nothing is named 'a'"),
                arguments("  - drop", "\t- drop", 5, "not valid YAML"),
                arguments("drop: a", "drop: \u0001", 5, "U+0001"),
                arguments("  - gc", "    gc", 5, "a step does one thing"),
                arguments("gc: young", "gc: minor", 6, "one of young, full, old"),
                arguments("gc: young", "gc: old", 6, "only CMS and G1"),
                arguments("-Xmn10m", "-Xmn30m", 1, "leaves no room for old"),
                arguments("-Xmn10m", "-XX:SurvivorRation=4", 1, "did you mean -XX:SurvivorRatio?"),
                arguments("UseSerialGC", "UseZGC", 1, "no model of ZGC"),
                arguments(CLEAN, "# nothing\n", 1, "empty"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeGetsItsLineAndCause(String right, String wrong, int line, String cause) {
        assertThatThrownBy(() -> Simulation.of(Scenario.parse(CLEAN.replace(right, wrong))))
                .isInstanceOf(BadScenarioException.class)
                .hasMessageStartingWith("scenario:" + line + ": ")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\n");
    }

    static Stream<Arguments> excesses() {
        String doubling = IntStream.range(1, 11)
                .mapToObj(level -> "- &s%d {repeat: {times: 1, steps: [*s%d, *s%2$d, *s%2$d, *s%2$d]}}\n"
                        .formatted(level, level - 1))
                .collect(Collectors.joining());
        return Stream.of(
                arguments("bytes", "#".repeat(Limits.FILE_BYTES + 1)),
                arguments("levels of nesting", "steps: " + "[".repeat(100_000)),
                arguments("levels of nesting", "steps: &self [repeat: {times: 1, steps: *self}]"),
                arguments("aliases", "steps: [&a {gc: young}" + ", *a".repeat(Limits.ALIASES + 1) + "]"),
                arguments("written steps", "steps:\n- &s0 {gc: young}\n" + doubling),
                arguments("allocations and other steps", "steps: [allocate: {size: 16, count: 100000001}]"),
                arguments("allocations and other steps", "steps: [repeat: {times: 999999999999999999, steps: []}]"),
                arguments("runs", "{steps: [], compare: [" + "{}, ".repeat(Limits.RUNS) + "]}"),
                arguments("collections and steps", "steps: [repeat: {times: 1000000, steps: [gc: young]}]"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("excesses")
    void inputPastALimitIsRefused(String what, String yaml) {
        assertThatThrownBy(() -> Simulation.of(Scenario.parse(yaml)))
                .isInstanceOf(BadScenarioException.class)
                .hasMessageContaining(what)
                .hasMessageContaining("which is the limit");
    }

    @Test
    void anObjectHoldsOnlyAsManyReferencesAsItHasRoomFor() {
        String yaml =
                "steps: [allocate: {name: a, size: 24}, allocate: {name: b, size: 16, count: %d}, link: {from: a, to: b}]";

        assertThat(Simulation.of(Scenario.parse(yaml.formatted(2))).completed()).isTrue();
        assertThatThrownBy(() -> Simulation.of(Scenario.parse(yaml.formatted(3))))
                .hasMessageContaining("a has room for only 2 references");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:-ResizePLAB", "-XX:MinHeapSize=8m", "-XX:PermSize=8m"})
    void aRealFlagThatLooksLikeAnotherIsNoMisspelling(String flag) {
        assertThat(Simulation.of(Scenario.parse(CLEAN, flag)).caveats())
                .containsExactly("The model does not use " + flag + ".");
    }

    @Test
    void flagsThatTheModelDoesNotUseAreNamedAndNeverReachAJvm() {
        Settings settings = Scenario.parse(CLEAN, "-XX:OnError=reboot -javaagent:other.jar -XX:+UseG1GC")
                .runs()
                .get(0)
                .settings();

        assertThat(settings.flags()).containsExactly("-XX:+UseG1GC", "-Xms20m", "-Xmx20m", "-Xmn10m");
        assertThat(settings.caveats()).singleElement().asString().contains("-XX:OnError=reboot -javaagent:other.jar");
    }
}
