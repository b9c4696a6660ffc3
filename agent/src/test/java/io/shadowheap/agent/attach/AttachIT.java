package io.shadowheap.agent.attach;

import static io.shadowheap.agent.attach.Hosts.tell;
import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.CommandRun;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.agent.testing.Setup;
import io.shadowheap.agent.testing.Tools;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator's visit to a running JVM, through the packaged command line. */
class AttachIT {
    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void aJreWithoutTheJdksToolsListsAttachesReportsAndDetaches(int jdk, @TempDir Path directory) throws IOException {
        Path jre = directory.resolve("jre");
        String modules = "java.instrument,java.logging,jdk.management";
        Tools.run("", Needs.jdk(jdk).resolve("bin/jlink"), "--add-modules", modules, "--output", jre);
        Path recording = directory.resolve("run.rec");
        try (Child host = Hosts.startCopy(Fork.at(jre).withoutC2(), directory, "--password=secret")) {
            long pid = host.pid();
            String surroundings = tell(host, "surroundings");
            assertThat(CommandRun.of(Fork.at(jre), "ps").out())
                    .containsPattern("(?m)^ +" + pid + " +\\S+ +\\d\\S* +\\S+RunningHost +no$");
            CommandRun.of(Fork.at(jre), "report", pid).assertRefused(3, "is not watched");
            CommandRun.of(Fork.at(jre), "detach", pid).assertRefused(3, "is not watched");
            CommandRun.of(Fork.at(jre), "attach", pid, "prot=1").assertRefused(2, "'prot' is not an option");
            assertThat(new LinuxProcess(pid).threadNames()).doesNotContain("Attach Listener");

            URI url = CommandRun.of(Fork.at(jre), "attach", pid, "port=0,record=" + recording)
                    .url();
            assertThat(Scrape.of(url).sum("shadowheap_info", "capture=jvm")).isOne();
            assertThat(row(pid).get("url").getAsString()).isEqualTo(url.toString());
            assertThat(CommandRun.of(Fork.at(jre), "report", pid).out()).contains("pid " + pid);
            tell(host, "churn");

            assertThat(CommandRun.of(Fork.at(jre), "detach", pid).out()).contains(recording.toString());
            assertThat(row(pid).get("watched").getAsBoolean()).isFalse();
            assertThat(new LinuxProcess(pid).openFile(recording.toString())).isEmpty();
            assertThat(tell(host, "surroundings")).isEqualTo(surroundings);
            CommandRun recorded = shadowheap("report", recording);
            assertThat(recorded.out()).contains("RunningHost.churn").doesNotContain("cut short");
            assertThat(recorded.err()).isEmpty();
            Hosts.finishUnharmed(host);
            assertThat(host.stderrLines()).hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void aJvmInAContainerIsReachedThoughItSeesNeitherTheJarNorOurNetwork(int jdk, @TempDir Path tmp)
            throws IOException {
        String setUp = """
                "$0" link set lo up && mount --bind /dev/null "$1" && mount --bind "$2" /tmp && shift 2 && exec "$@"
                """;
        Fork contained = Fork.onJdk(jdk)
                .withoutC2()
                .through("sh", "-c", setUp, Needs.program("ip", "install iproute2"), Fork.JAR, tmp)
                .through(Tools.unshare(), "--map-root-user", "--net", "--pid", "--fork", "--mount-proc")
                .classPath(Path.of("/tmp"));
        try (Child container = Hosts.startCopy(contained, tmp)) {
            long pid = ProcessHandle.of(container.pid())
                    .flatMap(unshare -> unshare.children().findFirst())
                    .orElseThrow()
                    .pid();
            for (String capture : List.of("jvm", "sites")) {
                CommandRun attached = shadowheap("attach", pid, "port=0,capture=" + capture);
                assertThat(row(pid).get("url").getAsString())
                        .isEqualTo(attached.url().toString());
                assertThat(attached.err())
                        .filteredOn(line -> !line.contains("already running"))
                        .singleElement()
                        .asString()
                        .contains("a network of its own");
                assertThat(shadowheap("report", pid).out()).contains("RunningHost (pid 1)");
                assertThat(shadowheap("detach", pid).exitCode()).isZero();
            }
            assertThat(tmp.toFile().list()).containsExactlyInAnyOrder("io", ".java_pid1", "hsperfdata_root");
            Hosts.finishUnharmed(container);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aJvmThatHasTheAgentKeepsItsOneInstance(Setup setup) throws IOException {
        try (Child host = Hosts.start(setup.fork("port=0")
                .withoutC2()
                .flags("-XX:+PerfDisableSharedMem")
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
                Child first = Fork.java().shadowheap("attach", host.pid(), "port=0");
                Child second = Fork.java().shadowheap("attach", host.pid(), "port=0")) {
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
