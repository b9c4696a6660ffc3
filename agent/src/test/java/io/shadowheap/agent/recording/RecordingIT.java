package io.shadowheap.agent.recording;

import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.shadowheap.agent.report.JsonReport;
import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Tools;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.Row;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.rules.Sizes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingIT {
    private static final String SECRET = "hunter2";

    @TempDir
    private Path directory;

    @Test
    void aKilledJvmLeavesTheNumbersThatItShowedLiveAndNoSecrets() throws Exception {
        Path file = directory.resolve("killed.rec");
        JsonObject live;
        try (Child host = host("port=0,record=" + file)
                .flags("-Dpassword=" + SECRET)
                .environment("PASSWORD", SECRET)
                .start(Workshop.class, SECRET)) {
            host.send("400").awaitOutput("done");
            await().atMost(Child.DEADLINE)
                    .ignoreExceptions()
                    .until(() -> Replay.of(file).profile().snapshot().shadow().promotedBytes() > 0);
            live = shadowheap("report", host.url(), "--format", "json").json();
            long millis = live.get("elapsedMillis").getAsLong();
            await().atMost(Child.DEADLINE)
                    .until(() -> Replay.of(file).coverage().coveredMillis() >= millis);
        }
        Replay replay = Replay.of(file);
        Profile recorded = replay.profileAt(live.get("elapsedMillis").getAsLong());

        assertThat(JsonParser.parseString(Json.GSON.toJson(JsonReport.of(recorded, List.of()))))
                .isEqualTo(live);
        assertThat(replay.events().toString()).contains("Workshop").doesNotContain(SECRET);
        assertThat(shadowheap("report", file, "--format", "json")
                        .json()
                        .get("caveats")
                        .toString())
                .contains("killed.rec is truncated");
    }

    @Test
    void aJvmThatRunsOutOfMemoryLeavesTheLeakOnRecord() throws Exception {
        Path file = directory.resolve("full.rec");
        try (Child host = host("port=off,record=" + file)
                .flags("-XX:+ExitOnOutOfMemoryError")
                .start(Workshop.class)) {
            host.send("leak");
            await().atMost(Child.DEADLINE)
                    .ignoreExceptions()
                    .until(() -> largest(file).bytes(Measure.LIVE) > 16 * Sizes.MIB);
            assertThat(host.send("leak").exitCode()).isEqualTo(3);
        }

        assertThat(largest(file).site()).contains("Workshop.leak");
    }

    private static SiteProfile largest(Path file) {
        return Collections.min(Replay.of(file).profile().sites(), Row.by(Measure.LIVE));
    }

    @Test
    void aFullDiskStopsTheRecordingAndNothingElse() throws Exception {
        Path prlimit = Needs.program("prlimit", "apt-get install util-linux");
        Path file = directory.resolve("cramped.rec");
        try (Child host = host("port=0,record=" + file).start(Workshop.class)) {
            await().atMost(Child.DEADLINE).ignoreExceptions().until(() -> Replay.of(file) != null);
            Tools.run("", prlimit, "--pid", host.pid(), "--fsize=" + (Files.size(file) + 100));
            await().atMost(Child.DEADLINE).until(() -> host.stderr().contains("the recording has stopped"));

            host.send("400").awaitOutput("done").scrape();
            assertThat(host.exitCode()).isZero();
            assertThat(host.stderrLines()).hasSize(2);
        }
        assertThat(Replay.of(file).coverage().closed()).isFalse();
    }

    @Test
    void diffPassesEqualRunsFailsARegressionAndShowsWhatEscapeAnalysisRemoves() throws Exception {
        String before = record("jvm", 400);

        shadowheap("diff", before, record("jvm", 400), "--fail-above", "10", "--format", "json")
                .json();
        String failed = shadowheap("diff", before, record("jvm", 520), "--fail-above", "20%", "--format", "json")
                .text(1);
        JsonObject regression = JsonParser.parseString(failed)
                .getAsJsonObject()
                .getAsJsonArray("regressions")
                .get(0)
                .getAsJsonObject();
        assertThat(regression.get("site").getAsString()).contains("Workshop.render");
        assertThat(shadowheap("diff", record("sites", 400), before).text())
                .containsPattern("escape analysis removes.*\\n.*\\n.*Workshop.measure.*Point")
                .doesNotContain("Workshop.render");
    }

    @Test
    void aForeignFileGetsOneLineAndExitCode2() throws Exception {
        Path file =
                Files.writeString(directory.resolve("notes.txt"), "These are no recording.", StandardCharsets.UTF_8);
        shadowheap("report", file).assertRefused(2, "notes.txt is not a shadowheap");
    }

    @Test
    void noDamageTakesTheReaderPast64MegabytesOrItsDeadline() throws Exception {
        Path file = directory.resolve("whole.rec");
        new BusyService(20, 30).record(file, 6, Long.MAX_VALUE);
        try (Child fuzz = Fork.java()
                .flags("-Xmx64m", "-XX:+UseSerialGC")
                .withoutC2()
                .classPath(Path.of(System.getProperty("java.class.path")))
                .start(ReaderFuzz.class, file.toString(), "1000")) {
            assertThat(fuzz.exitCode()).as("%s", fuzz).isZero();
            assertThat(Integer.parseInt(fuzz.stdout().strip())).isBetween(100, 900);
        }
    }

    /** With -Xbatch the JIT steps in at the same point, however busy the machine. */
    private String record(String capture, int pageBytes) throws IOException {
        Path file = Files.createTempDirectory(directory, capture).resolve("run.rec");
        Fork fork = host("port=off,sample=8k,capture=" + capture + ",record=" + file);
        try (Child host = (capture.equals("jvm") ? fork.flags("-Xbatch") : fork).start(Workshop.class)) {
            assertThat(host.send(String.valueOf(pageBytes)).exitCode()).isZero();
        }
        return file.toString();
    }

    private static Fork host(String options) {
        return Fork.java()
                .flags("-XX:+UseSerialGC", "-Xms64m", "-Xmx64m", "-Xmn16m")
                .agent(options);
    }
}
