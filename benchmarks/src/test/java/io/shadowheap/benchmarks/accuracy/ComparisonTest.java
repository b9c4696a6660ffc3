package io.shadowheap.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shadowheap.benchmarks.gclog.GcTotals;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource({
        "1.02E6, 110000, 230000, []",
        "980000, 90000, 170000, []",
        "1020001, 100000, 200000, [ALLOCATED]",
        "1000000, 89999, 200000, [PROMOTED]",
        "1000000, 100000, 230001, [SURVIVED]",
        "NaN, 100000, 200000, [ALLOCATED]"
    })
    void eachQuantityHasItsOwnTolerance(String allocated, String promoted, String survived, String misses)
            throws IOException {
        var real = new GcTotals(1_000_000, 100_000, 0, 200_000, 9, 0, 0, 0);

        assertThat(Comparison.of(real, scrape(allocated, promoted, survived)).misses())
                .hasToString(misses);
    }

    @Test
    void aSmallFigureMayBeOffByAShareOfAllocation() throws IOException {
        var real = new GcTotals(1_000_000, 0, 0, 0, 9, 0, 0, 0);

        assertThat(Comparison.of(real, scrape("1000000", "5000", "5001")).misses())
                .containsExactly(Quantity.SURVIVED);
    }

    @Test
    void theRealSeriesNeverStandsInForAMissingShadow() {
        String scrape = "shadowheap_allocated_bytes_total{heap=\"real\"} 5.0\n";

        assertThatThrownBy(() -> Quantity.ALLOCATED.shadowBytes(scrape)).hasMessageContaining("the scrape has no");
    }

    private static String scrape(String allocated, String promoted, String survived) {
        return """
                shadowheap_allocated_bytes_total{application="a",heap="real"} 1.0
                shadowheap_allocated_bytes_total{application="a",heap="shadow"} %s
                shadowheap_promoted_bytes_total{heap="shadow"} %s
                shadowheap_survived_bytes_total{heap="shadow"} %s
                """.formatted(allocated, promoted, survived);
    }
}
