package io.shadowheap.benchmarks.soak;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Agent.Capture;
import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.Visitors;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.table.Markdown;
import io.shadowheap.benchmarks.workloads.SoakMain;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs three Tomcats side by side on the same requests: one under each capture, and one without the agent. */
@Command(name = "soak", description = "Measures the agent's memory and drift over a long run of Tomcat. Linux only.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class SoakCommand implements Callable<Integer> {
    private static final int READINGS = 15;

    @Mixin
    private Agent agent;

    @Option(names = "--java", paramLabel = "HOME", description = "The JDK to run on. Default: this one.")
    private Path javaHome = Path.of(System.getProperty("java.home"));

    @Option(names = "--minutes", description = "How long the load lasts. Default: ${DEFAULT-VALUE}.")
    private double minutes = 30;

    @Option(names = "--rate", description = "Requests a second to each JVM. Default: ${DEFAULT-VALUE}.")
    private int perSecond = 100;

    @Option(names = "--tenfold", description = "Adds 2,000 threads, 35,000 classes and five million live objects.")
    private boolean tenfold;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (SoakedJvm plain = start("none", List.of());
                SoakedJvm sites = start("sites", List.of(agent.flag(Capture.SITES)));
                SoakedJvm jvm = start("jvm", List.of(agent.flag(Capture.JVM)))) {
            Map<Capture, SoakedJvm> watched = new EnumMap<>(Map.of(Capture.SITES, sites, Capture.JVM, jvm));
            var loads = List.of(plain.visitors(perSecond), sites.visitors(perSecond), jvm.visitors(perSecond));
            sites.startScraping();
            jvm.startScraping();
            Markdown.printHeader(Trend.COLUMNS);
            for (int reading = 1; reading <= READINGS; reading++) {
                runPeriod(loads);
                plain.read();
                String minute = String.format(Locale.ROOT, "%.1f", minutes * reading / READINGS);
                for (var entry : watched.entrySet()) {
                    entry.getValue().read();
                    var trend = new Trend(entry.getValue().readings(), plain.readings());
                    Markdown.printRow(trend.cells(minute, entry.getKey().option()));
                }
            }
            return judge(watched, plain, loads) ? 0 : 1;
        }
    }

    private SoakedJvm start(String name, List<String> agentFlags) throws IOException {
        String heap = tenfold ? "640m" : "320m";
        var flags = new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-Xmn64m"));
        flags.addAll(agentFlags);
        Path directory = WorkloadJvm.ROOT.resolve("benchmarks/target/soak/" + name + (tenfold ? "-tenfold" : ""));
        return new SoakedJvm(Jdk.at(javaHome), flags, tenfold ? List.of(SoakMain.CROWD) : List.of(), directory);
    }

    private void runPeriod(List<Visitors> loads) throws InterruptedException {
        loads.forEach(load -> load.start(Duration.ofMillis(Math.round(minutes * 60_000 / READINGS))));
        for (Visitors load : loads) {
            load.join();
        }
    }

    private static boolean judge(Map<Capture, SoakedJvm> watched, SoakedJvm plain, List<Visitors> loads)
            throws IOException {
        long failures = loads.stream().mapToLong(Visitors::failures).sum();
        System.out.printf(
                Locale.ROOT,
                "%n%d requests to each JVM; %d failed%n",
                loads.getFirst().requests(),
                failures);
        boolean passes = failures == 0;
        for (var entry : watched.entrySet()) {
            SoakedJvm jvm = entry.getValue();
            List<String> misses = new Trend(jvm.readings(), plain.readings()).misses();
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d scrapes, %d failed; %s%n",
                    entry.getKey().option(),
                    jvm.scrapes(),
                    jvm.failedScrapes(),
                    misses.isEmpty() ? "pass" : "**miss: " + String.join(", ", misses) + "**");
            passes &= misses.isEmpty() && jvm.failedScrapes() == 0;
        }
        return passes;
    }
}
