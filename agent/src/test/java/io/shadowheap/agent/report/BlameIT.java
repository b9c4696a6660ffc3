package io.shadowheap.agent.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.CommandRun;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlameIT {
    private static final String SITE = Habits.class.getName() + ".";

    private static JsonReport finalReport(Child host) {
        Habits.awaitEnd(host);
        return Json.GSON.fromJson(report(host, "json"), JsonReport.class);
    }

    private static String report(Child host, String format) {
        return CommandRun.shadowheap("report", host.url(), "--format", format).text();
    }

    @ParameterizedTest
    @CsvSource({"sites,Serial", "sites,Parallel", "sites,G1", "jvm,Serial", "jvm,Parallel", "jvm,G1"})
    void byDefaultTheMidLivedSiteLeadsPromotion(String capture, String collector) throws IOException {
        try (Child host = Habits.start("capture=" + capture, collector)) {
            JsonReport report = finalReport(host);

            JsonRows.Site first = report.sites().get(0);
            assertThat(first.site()).startsWith(SITE + "cache:");
            assertThat(first.allocatedBytes())
                    .isCloseTo(
                            Habits.CACHED_BYTES,
                            within(5 * first.standardError().allocatedBytes()));
            JsonRows.Site busiest =
                    Collections.max(report.sites(), Comparator.comparingLong(JsonRows.Site::allocatedBytes));
            assertThat(busiest.site()).startsWith(SITE + "render:");
            assertThat(busiest.allocatedBytes()).isCloseTo(50 * Habits.CACHED_BYTES, withinPercentage(20));
        }
    }

    @ParameterizedTest
    @CsvSource({"sites,Serial", "sites,Parallel", "sites,G1", "jvm,Serial", "jvm,Parallel", "jvm,G1"})
    void onlyTheLeakIsAccused(String capture, String collector) throws IOException {
        try (Child host = Habits.start("capture=" + capture + "," + Habits.SAMPLING, collector)) {
            JsonReport report = finalReport(host);

            assertThat(report.leaks())
                    .as(report.leakEvidence().verdict())
                    .singleElement()
                    .satisfies(leak -> {
                        assertThat(leak.site()).startsWith(SITE + "leak:");
                        assertThat(leak.stack().get(1)).startsWith(SITE + "main:");
                        assertThat(host.scrape().sum("shadowheap_leak_growth_bytes_per_second", "site=" + leak.site()))
                                .isEqualTo(leak.bytesPerSecond());
                    });
            if (collector.equals("G1") && capture.equals("jvm")) {
                theOtherFormatsSayTheSame(host, report.sites().get(0));
            }
        }
    }

    private static void theOtherFormatsSayTheSame(Child host, JsonRows.Site first) {
        assertThat(report(host, "text"))
                .containsPattern("Findings\n  - Habits.leak:\\d+ \\(byte\\[]\\) looks like a leak")
                .containsPattern("Why they are promoted\n  " + first.site())
                .contains("Most objects die young: holds.");
        assertThat(CommandRun.shadowheap("report", host.url(), "--format", "collapsed", "--measure", "allocated")
                        .text()
                        .lines())
                .allMatch(line -> line.matches(".+ [1-9]\\d*"))
                .anyMatch(line ->
                        line.matches(SITE + "main:\\d+;" + first.site() + ";byte\\[] " + first.allocatedBytes()));
    }
}
