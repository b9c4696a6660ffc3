package io.shadowheap.agent.whatif;

import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Scrape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhatIfIT {
    private static Fork crampedJvm(int jdk, String collector) {
        return Fork.onJdk(jdk)
                .flags(
                        "-XX:+Use" + collector + "GC",
                        "-Xms200m",
                        "-Xmx200m",
                        "-Xmn12m",
                        "-XX:-UseAdaptiveSizePolicy",
                        "-XX:+DisableExplicitGC");
    }

    private static double estimate(JsonObject prediction, String figure) {
        return prediction.getAsJsonObject(figure).get("estimate").getAsDouble();
    }

    private static void assertAllProbesAreIn(Path gcLog) throws IOException {
        assertThat(Files.readAllLines(gcLog))
                .filteredOn(line -> line.contains("Pause Full (JvmtiEnv"))
                .hasSize(12);
    }

    private static double fulls(Scrape scrape) {
        return scrape.sum("shadowheap_collections_total", "heap=real", "kind=full");
    }

    @ParameterizedTest
    @CsvSource({"17,Serial", "21,Parallel", "25,G1"})
    void aProbedRecordingPredictsAndAdvises(int jdk, String collector, @TempDir Path directory) throws IOException {
        Path log = directory.resolve("gc.log");
        String file = directory.resolve("run.rec").toString();
        try (Child host = crampedJvm(jdk, collector)
                .flags("-Xlog:gc:file=" + log)
                .agent("port=0,probe=150ms,record=" + file)
                .start(Sessions.class)) {
            host.eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_collections_total", "heap=real", "kind=young"))
                        .isGreaterThan(40);
            });
            eventually(() -> assertAllProbesAreIn(log));
            host.send("stop");
            assertThat(host.exitCode()).isZero();
            assertThat(host.stderr()).contains("probes will each pause it");
        }
        assertAllProbesAreIn(log);

        JsonObject today = shadowheap("whatif", file, "--format", "json").json();
        JsonObject roomy = shadowheap("whatif", file, "--format", "json", "--", "-Xmn96m", "-Dsecret=1")
                .json();
        assertThat(estimate(roomy, "youngCollections"))
                .isCloseTo(estimate(today, "youngCollections") / 8, withinPercentage(35));
        assertThat(estimate(roomy, "promotedBytes")).isLessThan(estimate(today, "promotedBytes") / 10);
        assertThat(roomy.getAsJsonArray("ignored").toString()).isEqualTo("[\"-Dsecret=1\"]");

        JsonObject advice = shadowheap("advise", file, "--format", "json").json();
        assertThat(estimate(advice.getAsJsonObject("expected"), "promotedBytes"))
                .isLessThan(estimate(today, "promotedBytes") / 10);
        assertThat(advice.get("tradeOff").toString().contains("MaxGCPauseMillis"))
                .isEqualTo(collector.equals("G1"));
        Fork advised = crampedJvm(jdk, collector);
        advice.getAsJsonArray("flags").forEach(flag -> advised.flags(flag.getAsString()));
        try (Child host = advised.start(Sessions.class)) {
            host.awaitOutput("running").send("stop");
            assertThat(host.exitCode()).isZero();
            assertThat(host.stdout() + host.stderr()).isEqualToIgnoringWhitespace("running");
        }
    }

    @Test
    void aLiveJvmIsProbedAndAskedByItsPid() throws IOException {
        try (Child host = crampedJvm(17, "Serial").agent("port=0").start(Sessions.class, "pause")) {
            long pid = host.pid();
            // A line that came before the pause would end the host.
            host.awaitOutput("paused")
                    .eventually(
                            scrape -> assertThat(scrape.sum("shadowheap_collections_total", "heap=real", "kind=young"))
                                    .isGreaterThan(12));
            assertThat(shadowheap("whatif", pid, "--", "-Xmn64m").text())
                    .contains("probe would narrow them", "capture=sites");

            double before = fulls(host.scrape());
            host.send("");
            assertThat(shadowheap("probe", pid, "--count", "4", "--every", "100ms")
                            .text())
                    .startsWith("made 4 of 4 probes");
            host.eventually(scrape -> assertThat(fulls(scrape)).isGreaterThanOrEqualTo(before + 4));
            assertThat(shadowheap("whatif", pid, "--", "-Xmn64m").text())
                    .contains("-Xmn64m", "young collections")
                    .doesNotContain("probe would");

            shadowheap("whatif", pid, "--", "-XX:SurviorRatio=4").assertRefused(2, "SurvivorRatio");
            shadowheap("whatif", pid, "--", "-Xmn1g").assertRefused(2, "no room for old");
            shadowheap("whatif", pid, "--", "-XX:+UseZGC").assertRefused(2, "ZGC cannot be predicted");
            shadowheap("probe", pid, "--every", "5").assertRefused(2, "not a duration");
        }
    }

    @ParameterizedTest
    @CsvSource({"whatif=-Xmn9g,no room for old", "whatif=-Dx=1,no heap flag", "probe=soon,not a duration"})
    void aBadOptionGetsOneLineAndTheHostRunsOn(String option, String cause) throws IOException {
        try (Child host = crampedJvm(17, "Serial").agent("port=0," + option).start(Sessions.class)) {
            host.awaitOutput("running").send("stop");
            assertThat(host.exitCode()).isZero();
            assertThat(host.stderrLines()).singleElement().asString().contains(cause);
        }
    }
}
