package io.shadowheap.benchmarks.fork;

import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The options that say which agent is measured, shared by every benchmark. */
public final class Agent {
    @Option(names = "--jar", description = "The agent. Default: agent/target/shadowheap.jar.")
    private Path jar = WorkloadJvm.ROOT.resolve("agent/target/shadowheap.jar");

    @Option(names = "--options", paramLabel = "KEY=VALUE,...", description = "Further agent options.")
    private String options = "";

    /** The agent's two ways to see allocations. */
    public enum Capture {
        SITES,
        JVM;

        public String option() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public String flag(Capture capture) {
        return "-javaagent:" + jar.toAbsolutePath() + "=port=0,capture=" + capture.option()
                + (options.isEmpty() ? "" : "," + options);
    }
}
