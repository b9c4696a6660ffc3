package io.shadowheap.agent.attach;

import static io.shadowheap.agent.attach.Hosts.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.agent.testing.Scrape;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;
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
        try (Child cat = Hosts.launch("sh", "-c", "trap 'echo signalled' QUIT; echo ready; cat")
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
        Path source = Files.writeString(classes.resolve("Old.java"), """
                class Old {
                    public static void main(String[] a) throws Exception { System.out.print("ready"); System.in.read(); }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "--release", "8", source.toString()))
                .isZero();
        try (Child host = Fork.onJdk(release).classPath(classes).start("Old").awaitOutput("ready")) {
            shadowheap("attach", host.pid()).assertRefused(UNREACHABLE, "needs 17 or later");
            assertThat(host.exitCode()).isZero();
            assertThat(host.stdout() + host.stderr()).isEqualTo("ready");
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

    @Test
    void aSecurityManagerIsNamed() throws IOException {
        try (Child host = Hosts.start(Fork.onJdk(17).flags("-Djava.security.manager"))) {
            shadowheap("attach", host.pid()).assertRefused(UNREACHABLE, "security manager");
            Hosts.finishUnharmed(host);
        }
    }

    @Test
    void onlyItsOwnUserAndRootReachAJvm(@TempDir Path directory) throws IOException {
        Needs.present(Optional.of(LinuxProcess.self().effectiveId("Uid")).filter(uid -> uid == 0), "run as root");
        Path setpriv = Needs.program("setpriv", "install util-linux");
        Path java = Path.of(System.getProperty("java.home"), "bin/java");
        Path jar = Files.copy(Fork.JAR, directory.resolve("shadowheap.jar"));
        Hosts.copyHostTo(directory);

        try (Child host = Hosts.launch(
                        setpriv,
                        "--reuid=60001",
                        "--regid=60001",
                        "--clear-groups",
                        java,
                        "-XX:-UsePerfData",
                        "-cp",
                        directory,
                        RunningHost.class.getName())
                .awaitOutput("ready")) {
            List<?> stranger =
                    List.of(setpriv, "--reuid=60002", "--regid=60002", "--clear-groups", java, "-XX:-UsePerfData");
            Hosts.run(stranger, jar, "attach", host.pid()).assertRefused(UNREACHABLE, "another user");
            assertThat(Scrape.of(shadowheap("attach", host.pid(), "port=0").url())
                            .sum("shadowheap_info"))
                    .isOne();
            assertThat(Hosts.run(stranger, jar, "ps").out())
                    .containsPattern("(?m)^ +" + host.pid() + " .*RunningHost +yes$");
            Hosts.run(stranger, jar, "detach", host.pid()).assertRefused(UNREACHABLE, "another user");
            assertThat(shadowheap("detach", host.pid()).exitCode()).isZero();
            Hosts.finishUnharmed(host);
        }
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
