package io.shadowheap.agent.attach;

import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.hosting.OldHost;
import io.shadowheap.agent.hosting.PlainHost;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.CommandRun;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.agent.testing.Tools;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A target that cannot be attached to lives on with its output untouched, and the command says why. */
class RefusalIT {
    private static final int UNREACHABLE = 3;

    @Test
    void whatIsNoJvmIsNotSignalled() throws IOException {
        long pid;
        try (Child cat = Tools.start("sh", "-c", "trap 'echo signalled' QUIT; echo ready; cat")
                .awaitOutput("ready")) {
            pid = cat.pid();
            shadowheap("attach", pid).assertRefused(UNREACHABLE, "not a HotSpot JVM");
            assertThat(cat.exitCode()).isZero();
            assertThat(cat.stdout()).isEqualTo("ready\n");
        }
        shadowheap("attach", pid).assertRefused(UNREACHABLE, "there is no process");
        shadowheap("attach", "12x").assertRefused(2, "not a process id");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void aJvmThatIsStillStarting(int release, @TempDir Path directory) throws IOException {
        Path gate = directory.resolve("paused");
        try (Child host = Fork.onJdk(release)
                .flags("-XX:+UnlockDiagnosticVMOptions", "-XX:+PauseAtStartup", "-XX:PauseAtStartupFile=" + gate)
                .start(RunningHost.class)) {
            await().atMost(Child.DEADLINE).until(() -> Files.exists(gate));
            shadowheap("attach", host.pid()).assertRefused(UNREACHABLE, "still starting");
            Files.delete(gate);
            assertUntouched(host.awaitOutput("ready"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void aDeletedSocketIsMadeAgainUnlessTheJvmTakesNoSignals(int release) throws IOException {
        try (Child deaf = Hosts.start(Fork.onJdk(release).flags("-Xrs"));
                Child usual = Hosts.start(Fork.onJdk(release).flags("-XX:+StartAttachListener"))) {
            for (Child host : List.of(deaf, usual)) {
                await().atMost(Child.DEADLINE)
                        .until(() -> Files.deleteIfExists(Path.of("/tmp/.java_pid" + host.pid())));
            }
            shadowheap("attach", deaf.pid()).assertRefused(UNREACHABLE, "-Xrs");
            assertUntouched(deaf);
            assertThat(shadowheap("attach", usual.pid(), "port=off").exitCode()).isZero();
            Hosts.finishUnharmed(usual);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void flagsThatForbidItAreNamedWhereverTheyWereGiven(int release, @TempDir Path directory) throws IOException {
        String flag = "-XX:+DisableAttachMechanism";
        Path file = Files.writeString(directory.resolve("my flags"), flag);
        assertRefused(Fork.onJdk(release).flags(flag), flag);
        assertRefused(Fork.onJdk(release).flags("-XX:-UsePerfData", "@" + file), flag);
        assertRefused(
                Fork.onJdk(release).flags("-XX:+PerfDisableSharedMem").environment("JAVA_TOOL_OPTIONS", flag), flag);
        assertRefused(Fork.onJdk(release).flags("-XX:-EnableDynamicAgentLoading"), "EnableDynamicAgentLoading");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11})
    void anOldJavaIsNamedAndNothingIsLoadedIntoIt(int release, @TempDir Path classes) throws IOException {
        try (Child host = OldHost.start(Fork.onJdk(release), classes)) {
            shadowheap("attach", host.pid()).assertRefused(UNREACHABLE, "needs 17 or later");
            PlainHost.finishUnharmed(host);
            assertThat(host.stderr()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void anAgentThatCannotStartIsNoSuccess(int release) throws IOException {
        assertRefused(Fork.onJdk(release).flags("--limit-modules=java.base"), "jdk.management");
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Child host = Hosts.start(Fork.onJdk(release))) {
            shadowheap("attach", host.pid(), "port=" + busy.getLocalPort()).assertRefused(2, "is in use");
            assertThat(LocalJvm.of(host.pid()).isWatched()).isFalse();
            assertUntouched(host);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21})
    void aSecurityManagerIsNamed(int release) throws IOException {
        try (Child host = Hosts.start(Fork.onJdk(release).flags("-Djava.security.manager"))) {
            shadowheap("attach", host.pid()).assertRefused(UNREACHABLE, "security manager");
            Hosts.finishUnharmed(host);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 21, 25})
    void onlyItsOwnUserAndRootReachAJvm(int release, @TempDir Path directory) throws IOException {
        Needs.present(Optional.of(LinuxProcess.self().effectiveId("Uid")).filter(uid -> uid == 0), "run as root");
        Path jar = Files.copy(Fork.JAR, directory.resolve("shadowheap.jar"));
        Supplier<Fork> stranger = () -> asUser(60002, Fork.java().jar(jar));
        try (Child host = Hosts.startCopy(asUser(60001, Fork.onJdk(release)), directory)) {
            CommandRun.of(stranger.get(), "attach", host.pid()).assertRefused(UNREACHABLE, "another user");
            assertThat(Scrape.of(shadowheap("attach", host.pid(), "port=0").url())
                            .sum("shadowheap_info"))
                    .isOne();
            assertThat(CommandRun.of(stranger.get(), "ps").out())
                    .containsPattern("(?m)^ +" + host.pid() + " .*RunningHost +yes$");
            CommandRun.of(stranger.get(), "detach", host.pid()).assertRefused(UNREACHABLE, "another user");
            assertThat(shadowheap("detach", host.pid()).exitCode()).isZero();
            Hosts.finishUnharmed(host);
        }
    }

    private static Fork asUser(int id, Fork fork) {
        Path setpriv = Needs.program("setpriv", "install util-linux");
        return fork.through(setpriv, "--reuid=" + id, "--regid=" + id, "--clear-groups")
                .flags("-XX:-UsePerfData");
    }

    private static void assertRefused(Fork fork, String cause) throws IOException {
        try (Child host = Hosts.start(fork)) {
            shadowheap("attach", host.pid(), "port=0").assertRefused(UNREACHABLE, cause);
            assertUntouched(host);
        }
    }

    private static void assertUntouched(Child host) {
        Hosts.finishUnharmed(host);
        assertThat(host.stderrLines()).allMatch(line -> line.startsWith("Picked up JAVA_TOOL_OPTIONS"));
    }
}
