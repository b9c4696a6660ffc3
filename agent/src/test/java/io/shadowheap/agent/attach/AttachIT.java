package io.shadowheap.agent.attach;

import static io.shadowheap.agent.attach.Hosts.shadowheap;
import static io.shadowheap.agent.attach.Hosts.tell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.shadowheap.agent.attach.Hosts.Result;
import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Scrape;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator's visit to a running JVM, through the packaged command line. */
class AttachIT {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin/java");

    @Test
    void aJreWithoutTheJdksToolsListsAttachesReportsAndDetaches(@TempDir Path directory) throws IOException {
        Path jre = directory.resolve("jre");
        String modules = "java.instrument,java.logging,jdk.management";
        try (Child jlink = Hosts.launch(JAVA.resolveSibling("jlink"), "--add-modules", modules, "--output", jre)) {
            assertThat(jlink.exitCode()).as("%s", jlink).isZero();
        }
        List<Path> java = List.of(jre.resolve("bin/java"));
        Path recording = directory.resolve("run.rec");
        Hosts.copyHostTo(directory);

        try (Child host = Hosts.launch(java.get(0), "-cp", directory, RunningHost.class.getName(), "--password=secret")
                .awaitOutput("ready")) {
            long pid = host.pid();
            String surroundings = tell(host, "surroundings");
            assertThat(Hosts.run(java, Fork.JAR, "ps").out())
                    .containsPattern("(?m)^ +" + pid + " +\\S+ +\\d\\S* +\\S+RunningHost +no$");
            Hosts.run(java, Fork.JAR, "report", pid).assertRefused(3, "is not watched");
            Hosts.run(java, Fork.JAR, "detach", pid).assertRefused(3, "is not watched");
            Hosts.run(java, Fork.JAR, "attach", pid, "prot=1").assertRefused(2, "'prot' is not an option");
            assertThat(new LinuxProcess(pid).threadNames()).doesNotContain("Attach Listener");

            URI url = Hosts.run(java, Fork.JAR, "attach", pid, "port=0,record=" + recording)
                    .url();
            assertThat(Scrape.of(url).sum("shadowheap_info", "capture=jvm")).isOne();
            assertThat(row(pid).get("url").getAsString()).isEqualTo(url.toString());
            assertThat(Hosts.run(java, Fork.JAR, "report", pid).out()).contains("pid " + pid);
            tell(host, "churn");

            assertThat(Hosts.run(java, Fork.JAR, "detach", pid).out()).contains(recording.toString());
            assertThat(row(pid).get("watched").getAsBoolean()).isFalse();
            assertThat(new LinuxProcess(pid).openFile(recording.toString())).isEmpty();
            assertThat(tell(host, "surroundings")).isEqualTo(surroundings);
            Result recorded = shadowheap("report", recording);
            assertThat(recorded.out()).contains("RunningHost.churn").doesNotContain("cut short");
            assertThat(recorded.err()).isEmpty();
            Hosts.finishUnharmed(host);
            assertThat(host.stderrLines()).hasSize(2);
        }
    }

    @Test
    void aJvmInAContainerIsReachedThoughItSeesNeitherTheJarNorOurNetwork(@TempDir Path tmp) throws IOException {
        Hosts.copyHostTo(tmp);
        String setUp = "\"$0\" link set lo up && mount --bind /dev/null \"$1\" && mount --bind \"$2\" /tmp"
                + " && exec \"$3\" -cp /tmp \"$4\"";
        try (Child container = Hosts.launch(
                        Needs.program("unshare", "install util-linux"),
                        "--map-root-user",
                        "--net",
                        "--pid",
                        "--fork",
                        "--mount-proc",
                        "sh",
                        "-c",
                        setUp,
                        Needs.program("ip", "install iproute2"),
                        Fork.JAR,
                        tmp,
                        JAVA,
                        RunningHost.class.getName())
                .awaitOutput("ready")) {
            long pid = ProcessHandle.of(container.pid())
                    .flatMap(unshare -> unshare.children().findFirst())
                    .orElseThrow()
                    .pid();
            for (int visit = 0; visit < 2; visit++) {
                Result attached = shadowheap("attach", pid, "port=0");
                assertThat(row(pid).get("url").getAsString())
                        .isEqualTo(attached.url().toString());
                assertThat(attached.err()).singleElement().asString().contains("a network of its own");
                assertThat(shadowheap("report", pid).out()).contains("RunningHost (pid 1)");
                assertThat(shadowheap("detach", pid).exitCode()).isZero();
            }
            assertThat(tmp.toFile().list()).containsExactlyInAnyOrder("io", ".java_pid1", "hsperfdata_root");
            Hosts.finishUnharmed(container);
        }
    }

    @ParameterizedTest
    @CsvSource({"17,sites", "17,jvm", "21,sites", "21,jvm", "25,sites", "25,jvm"})
    void aJvmThatHasTheAgentKeepsItsOneInstance(int release, String capture) throws IOException {
        try (Child host = Hosts.start(Fork.onJdk(release)
                .flags("-XX:+PerfDisableSharedMem")
                .agent("port=0,capture=" + capture)
                .agent("port=0"))) {
            shadowheap("attach", host.pid()).assertRefused(2, "already watched at " + host.url());
            // As when two commands have both found it unwatched.
            assertThat(new AgentChannel(LocalJvm.of(host.pid()), Fork.JAR)
                            .send(Verb.ATTACH, "port=0")
                            .text())
                    .contains("already watched");
            assertThat(LocalJvm.of(host.pid()).application()).isEqualTo(RunningHost.class.getName());

            tell(host, "churn");
            host.eventually(scrape -> assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", "site=.*churn.*"))
                    .isCloseTo(200_000 * 1024, withinPercentage(40)));
            Hosts.finishUnharmed(host);
            assertThat(host.stderrLines()).hasSize(2).last().asString().contains("already");
        }
    }

    @Test
    void commandsAtOnceTakeTurns() throws IOException {
        try (Child host = Hosts.start(Fork.java());
                Child first = Fork.java().shadowheap("attach", "" + host.pid(), "port=0");
                Child second = Fork.java().shadowheap("attach", "" + host.pid(), "port=0")) {
            assertThat(List.of(first.exitCode(), second.exitCode())).containsOnlyOnce(0);
            assertThat(first.stderr() + second.stderr()).contains("already watched");
            Hosts.finishUnharmed(host);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC -XX:+ExplicitGCInvokesConcurrent"})
    void whatWasThereBeforeIsShownAsSuchAndIsNoDrift(String collector) throws IOException {
        try (Child host =
                Hosts.start(Fork.java().flags(collector.split(" ")).flags("-Xms200m", "-Xmx200m", "-Xmn64m"))) {
            shadowheap("attach", host.pid(), "port=0").url();
            tell(host, "keep");
            host.eventually(scrape -> {
                tell(host, "churn");
                assertThat(scrape.series("shadowheap_drift_within_tolerance"))
                        .hasSize(3)
                        .allMatch(series -> series.value() == 1);
                assertThat(live(scrape, "before the agent")).isCloseTo(RunningHost.EARLY_BYTES, withinPercentage(35));
                assertThat(live(scrape, ".*keep.*")).isCloseTo(RunningHost.LATE_BYTES, withinPercentage(35));
            });
            assertThat(shadowheap("report", host.pid()).out()).contains("measured, not modelled");

            tell(host, "drop");
            host.eventually(scrape -> {
                tell(host, "gc");
                tell(host, "churn");
                assertThat(live(scrape, ".*keep.*")).isCloseTo(RunningHost.LATE_BYTES, withinPercentage(35));
                assertThat(scrape.sum("shadowheap_inherited_bytes")).isLessThan(RunningHost.EARLY_BYTES / 2);
            });
        }
    }

    @Test
    void hooksThatComeLateSayWhatTheyMissAndClaimNoDrift() throws IOException {
        try (Child host = Hosts.start(Fork.java().flags("-Xmn16m"))) {
            tell(host, "loop");
            assertThat(shadowheap("attach", host.pid(), "port=0", "capture=sites")
                            .err())
                    .singleElement()
                    .asString()
                    .contains("already running");

            host.eventually(
                    scrape -> assertThat(scrape.series("shadowheap_site_allocated_bytes_total", "site=.*churn.*"))
                            .isNotEmpty());
            assertThat(host.scrape().text()).doesNotContain("allocateForEver", "shadowheap_drift_ratio{");
            assertThat(shadowheap("report", host.pid()).out())
                    .containsPattern("already running .* counted .* of the .* allocated");
        }
    }

    private static double live(Scrape scrape, String site) {
        return scrape.sum("shadowheap_site_live_bytes", "site=" + site);
    }

    private static JsonObject row(long pid) throws IOException {
        return JsonParser.parseString(shadowheap("ps", "--format", "json").out()).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(row -> row.get("pid").getAsLong() == pid)
                .findFirst()
                .orElseThrow();
    }
}
