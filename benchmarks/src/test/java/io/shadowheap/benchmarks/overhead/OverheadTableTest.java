package io.shadowheap.benchmarks.overhead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import io.shadowheap.benchmarks.workloads.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverheadTableTest {
    private final List<Observation> runs = new ArrayList<>();

    @Test
    void theIntervalIsStudents() {
        // A standard error of 0.577, and t is 4.303 for two degrees of freedom.
        Interval interval = Interval.of(List.of(new double[] {-1, 0, 1}));

        assertThat(interval.mean()).isCloseTo(0, within(1e-9));
        assertThat(interval.margin()).isCloseTo(2.484, within(1e-3));
    }

    @Test
    void aSteadyDifferenceBetweenCasesIsNotNoiseAndEachCountsOnce() {
        visit("17", 1);
        visit("17", 1);
        visit("17", 1);
        visit("25", 4);
        visit("25", 4);

        assertThat(wall()).isEqualTo(new Interval(Math.log(2), 0));
    }

    @Test
    void casesOfAWorkloadStandInForRepeatsUntilEachHasTwo() {
        visit("17", 1);
        assertThat(wall().margin()).isNaN();
        visit("25", 4);
        assertThat(wall().margin()).isCloseTo(12.706 * Math.log(2), within(1e-2));
    }

    @Test
    void aJournalCutInMidLineIsContinued(@TempDir Path directory) throws IOException {
        Path file = directory.resolve("runs.jsonl");
        visit("17", 2);
        new Journal(file).add(runs.get(0));
        Files.writeString(file, "{\"setup\":\"a", StandardOpenOption.APPEND);
        new Journal(file).add(runs.get(1));

        assertThat(new Journal(file).all()).isEqualTo(runs);
    }

    @Test
    void anotherFileIsLeftAlone(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("notes.txt"), "notes");

        assertThatIOException().isThrownBy(() -> new Journal(file));
        assertThat(file).hasContent("notes");
    }

    private Interval wall() {
        return Pairs.of(runs, Variant.SITES, Variant.NONE)
                .ratio(Figure.WALL_SECONDS)
                .orElseThrow();
    }

    private void visit(String jdk, double seconds) {
        int visit = runs.size();
        Map.of(Variant.NONE, 1.0, Variant.SITES, seconds)
                .forEach((variant, wall) -> runs.add(new Observation(
                        "", visit, Workload.H2, "G1", jdk, variant, 0, Map.of(Figure.WALL_SECONDS, wall), null)));
    }
}
