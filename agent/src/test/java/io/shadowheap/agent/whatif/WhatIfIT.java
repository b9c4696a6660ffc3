package io.shadowheap.agent.whatif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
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

    private static String run(int exitCode, String... args) throws IOException {
        try (Child command = Fork.java().shadowheap(args)) {
            assertThat(command.exitCode()).as(command::stderr).isEqualTo(exitCode);
            return exitCode == 0 ? command.stdout() : command.stderr();
        }
    }

    private static JsonObject json(String... args) throws IOException {
        return JsonParser.parseString(run(0, args)).getAsJsonObject();
    }

    private static double estimate(JsonObject prediction, String figure) {
        return prediction.getAsJsonObject(figure).get("estimate").getAsDouble();
    }

    private static double fulls(Scrape scrape) {
        return scrape.sum("shadowheap_collections_total", "heap=real", "kind=full");
    }

    @ParameterizedTest
    @CsvSource({"17,Serial", "21,Parallel", "25,G1"})
    void aProbedRecordingPredictsAndAdvises(int jdk, String collector, @TempDir Path directory) throws IOException {
        String file = directory.resolve("run.rec").toString();
        try (Child host = crampedJvm(jdk, collector)
                .flags("-Xlog:gc:file=" + directory.resolve("gc.log"))
                .agent("port=0,probe=150ms,record=" + file)
                .start(Sessions.class)) {
            host.eventually(scrape -> {
                assertThat(fulls(scrape)).isGreaterThanOrEqualTo(12);
                assertThat(scrape.sum("shadowheap_collections_total", "heap=real", "kind=young"))
                        .isGreaterThan(40);
            });
            host.send("stop");
            assertThat(host.exitCode()).isZero();
            assertThat(host.stderr()).contains("probes will each pause it");
        }
        assertThat(Files.readAllLines(directory.resolve("gc.log")))
                .filteredOn(line -> line.contains("Pause Full (JvmtiEnv"))
                .hasSize(12);

        JsonObject today = json("whatif", file, "--format", "json");
        JsonObject roomy = json("whatif", file, "--format", "json", "--", "-Xmn96m", "-Dsecret=1");
        assertThat(estimate(roomy, "youngCollections"))
                .isCloseTo(estimate(today, "youngCollections") / 8, withinPercentage(35));
        assertThat(estimate(roomy, "promotedBytes")).isLessThan(estimate(today, "promotedBytes") / 10);
        assertThat(roomy.getAsJsonArray("ignored").toString()).isEqualTo("[\"-Dsecret=1\"]");

        JsonObject advice = json("advise", file, "--format", "json");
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
        try (Child host = crampedJvm(17, "Serial").agent("port=0").start(Sessions.class)) {
            String pid = Long.toString(host.pid());
            host.eventually(scrape -> assertThat(scrape.sum("shadowheap_collections_total", "heap=real", "kind=young"))
                    .isGreaterThan(12));
            assertThat(run(0, "whatif", pid, "--", "-Xmn64m")).contains("probe would narrow them", "capture=sites");

            double before = fulls(host.scrape());
            assertThat(run(0, "probe", pid, "--count", "4", "--every", "100ms")).startsWith("made 4 of 4 probes");
            assertThat(fulls(host.scrape())).isGreaterThanOrEqualTo(before + 4);
            assertThat(run(0, "whatif", pid, "--", "-Xmn64m"))
                    .contains("-Xmn64m", "young collections")
                    .doesNotContain("probe would");

            assertThat(run(2, "whatif", pid, "--", "-XX:SurviorRatio=4").lines())
                    .singleElement()
                    .asString()
                    .contains("SurvivorRatio");
            assertThat(run(2, "whatif", pid, "--", "-Xmn1g").lines())
                    .singleElement()
                    .asString()
                    .contains("no room for old");
            assertThat(run(2, "whatif", pid, "--", "-XX:+UseZGC").lines())
                    .singleElement()
                    .asString()
                    .contains("ZGC cannot be predicted");
            assertThat(run(2, "probe", pid, "--every", "5").lines())
                    .singleElement()
                    .asString()
                    .contains("not a duration");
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
