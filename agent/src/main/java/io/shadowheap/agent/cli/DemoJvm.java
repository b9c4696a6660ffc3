package io.shadowheap.agent.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The forked JVM in which the demo's service runs. It ends when its stdin closes, so it cannot outlive this one. */
final class DemoJvm {
    private static final Pattern PAGE = Pattern.compile("^shadowheap: .*?(http://\\S+:\\d+/)");
    private static final int STOP_SECONDS = 5;

    private final Process process;
    private final Thread relay = new Thread(this::relayStderr, "demo-stderr");
    private volatile @Nullable Source agent;
    private volatile boolean stopped;

    private DemoJvm(Process process) {
        this.process = process;
    }

    static DemoJvm start(List<String> jvmFlags, String agentOptions, int seconds) throws IOException {
        String jar = OwnJar.path().toString();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("--enable-native-access=ALL-UNNAMED");
        command.addAll(jvmFlags);
        command.add("-javaagent:" + jar + "=" + agentOptions);
        command.addAll(List.of("-jar", jar, Main.DEMO_SERVICE, String.valueOf(seconds)));
        DemoJvm jvm = new DemoJvm(
                new ProcessBuilder(command).redirectOutput(Redirect.INHERIT).start());
        jvm.relay.start();
        Runtime.getRuntime().addShutdownHook(new Thread(jvm::stop, "demo-stop"));
        return jvm;
    }

    /** Empty until the agent has printed its address. */
    Optional<Source> agent() {
        return Optional.ofNullable(agent);
    }

    boolean runsForAnotherSecond() throws InterruptedException {
        return !process.waitFor(1, TimeUnit.SECONDS);
    }

    int exitCode() throws InterruptedException {
        relay.join();
        return process.waitFor();
    }

    /** Whether a signal to this JVM ended it, such as Ctrl-C. */
    boolean wasStopped() {
        return stopped;
    }

    private void relayStderr() {
        process.errorReader().lines().forEach(line -> {
            System.err.println(line);
            Matcher page = PAGE.matcher(line);
            if (agent == null && page.find()) {
                agent = UrlSource.of(page.group(1));
            }
        });
    }

    private void stop() {
        stopped = true;
        // Through the handle, which leaves the streams open for the service's last words.
        process.toHandle().destroy();
        try {
            if (!process.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
