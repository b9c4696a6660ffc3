package io.shadowheap.agent.cli;

import io.shadowheap.agent.report.StatusLine;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "demo",
        description = "Run a sample service under the agent, and print its heap once a second.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "  shadowheap demo",
            "  shadowheap demo --seconds 60 -- -XX:+UseSerialGC",
            "  shadowheap demo --agent sample=16k -- -Xmn64m -XX:SurvivorRatio=2"
        })
final class DemoCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "the page's port; 0 takes a free one (default: 7470)")
    private @Nullable Integer port;

    @Option(names = "--host", paramLabel = "H", description = "the address to listen on (default: 127.0.0.1)")
    private String host = "127.0.0.1";

    @Option(names = "--seconds", paramLabel = "N", description = "stop after this long (default: at Ctrl-C)")
    private int seconds = Integer.MAX_VALUE;

    @Option(names = "--agent", paramLabel = "OPTIONS", description = "further agent options, as key=value,key=value")
    private List<String> agentOptions = new ArrayList<>();

    @Parameters(paramLabel = "JVM_FLAGS", description = "flags for the service's JVM, which replace its defaults")
    private List<String> jvmFlags = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (seconds < 1) {
            throw Failure.badInput("--seconds " + seconds + " leaves no time; use 1 or more");
        }
        checkAddress();
        DemoJvm jvm = DemoJvm.start(DemoFlags.with(jvmFlags), allAgentOptions(), seconds);
        while (jvm.runsForAnotherSecond()) {
            jvm.agent().ifPresent(DemoCommand::printStatus);
        }
        if (jvm.exitCode() != 0 && !jvm.wasStopped()) {
            throw Failure.badInput("the demo's JVM ended with exit code " + jvm.exitCode()
                    + (jvmFlags.isEmpty() ? "" : "; check " + String.join(" ", jvmFlags)));
        }
        return 0;
    }

    /** The agent would let the service run on unseen, which is no demo. */
    private void checkAddress() {
        try {
            new ServerSocket(port == null ? 0 : port, 1, InetAddress.getByName(host)).close();
        } catch (IOException | IllegalArgumentException e) {
            throw Failure.badInput("cannot listen on " + host + (port == null ? "" : " port " + port) + " ("
                    + e.getMessage() + "); choose another with --host or --port");
        }
    }

    private String allAgentOptions() {
        List<String> options = new ArrayList<>(List.of("host=" + host));
        if (port != null) {
            options.add("port=" + port);
        }
        if (agentOptions.stream().noneMatch(given -> given.contains("application="))) {
            options.add("application=demo-shop");
        }
        options.addAll(agentOptions);
        return String.join(",", options);
    }

    private static void printStatus(Source agent) {
        try {
            Output.text(StatusLine.of(agent.snapshot()) + System.lineSeparator());
        } catch (Failure e) {
            // The service is ending, and its exit code says how.
        }
    }
}
