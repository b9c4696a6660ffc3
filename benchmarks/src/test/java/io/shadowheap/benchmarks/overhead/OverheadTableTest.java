package io.shadowheap.benchmarks.overhead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverheadTableTest {
    @Test
    void theIntervalIsStudentsOnLogarithms() {
        // The logarithms are -1, 0 and 1: a standard error of 0.577, and t is 4.303 for two degrees of freedom.
        Ratio ratio = Ratio.of(1 / Math.E, 1, Math.E);

        assertThat(ratio.mean()).isCloseTo(1, within(1e-9));
        assertThat(Math.log(ratio.low())).isCloseTo(-2.484, within(1e-3));
        assertThat(Math.log(ratio.high())).isCloseTo(2.484, within(1e-3));
    }

    @Test
    void aSteadyDifferenceBetweenWorkloadsIsNotNoise() {
        var pairs = List.of(pair(1, "a", 1), pair(1, "b", 4), pair(2, "a", 1), pair(2, "b", 4));

        assertThat(OverheadTable.ratio(pairs, Timing::wall).text()).isEqualTo("2.000 (2.000 to 2.000)");
    }

    private static OverheadTable.Pair pair(int repeat, String workload, int seconds) {
        return new OverheadTable.Pair(repeat, workload, Variant.SITES, timing(seconds), timing(1));
    }

    private static Timing timing(int seconds) {
        return new Timing(Duration.ofSeconds(seconds), Duration.ZERO, Duration.ZERO, 0);
    }
}
