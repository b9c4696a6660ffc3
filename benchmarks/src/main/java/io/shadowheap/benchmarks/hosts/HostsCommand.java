package io.shadowheap.benchmarks.hosts;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Agent.Capture;
import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Visits every host under both captures, from its start and by attach. */
@Command(name = "hosts", description = "Attaches to and detaches from real programs under load. Linux only.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class HostsCommand implements Callable<Integer> {
    @Mixin
    private Agent agent;

    @Option(names = "--java", paramLabel = "HOME", description = "A JDK; spring needs 21 or later. Default: this one.")
    private Path javaHome = Path.of(System.getProperty("java.home"));

    @Option(
            names = "--hosts",
            split = ",",
            paramLabel = "NAME",
            description = "Of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Host> hosts = List.of(Host.values());

    @Override
    public Integer call() throws IOException, InterruptedException {
        Jdk jdk = Jdk.at(javaHome);
        long failures = 0;
        Markdown.printHeader(Trial.COLUMNS);
        for (Host host : hosts) {
            Path directory = WorkloadJvm.ROOT.resolve("benchmarks/target/hosts/" + host.word());
            host.prepare(directory);
            for (Capture capture : Capture.values()) {
                for (boolean fromStart : List.of(true, false)) {
                    Trial.Result result = new Trial(host, capture, fromStart, agent, jdk, directory).run();
                    Markdown.printRow(result.cells());
                    failures += result.failures();
                }
            }
        }
        return failures == 0 ? 0 : 1;
    }
}
