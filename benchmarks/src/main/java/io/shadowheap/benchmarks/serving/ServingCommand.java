package io.shadowheap.benchmarks.serving;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Times scrapes, and the requests that an open page makes, against programs with few and with many sites. */
@Command(name = "serving", description = "What a scrape and an open page cost the host. Linux only.")
public final class ServingCommand implements Callable<Integer> {
    private static final int SCRAPES = 21;
    private static final int POLLS = 30;
    private static final int POLLS_PER_TOP_SITES = 3;
    private static final int SITES_PER_POLL = 1000;
    private static final int POLLS_PER_HEALTH = 15;
    /** Longer than the agent's tick, so that no request finds the snapshot of the one before. */
    private static final long REST_MILLIS = 550;

    @Mixin
    private Agent agent = new Agent();

    @Option(names = "--sites", split = ",", description = "Default: ${DEFAULT-VALUE}.")
    private List<Integer> sites = List.of(1_000, 10_000);

    @Override
    public Integer call() throws IOException, InterruptedException {
        Markdown.printHeader(List.of(
                "sites", "series", "open page, % of a core", "first scrape, ms", "later scrapes, ms", "their CPU, ms"));
        for (int count : sites) {
            Path directory = WorkloadJvm.ROOT.resolve("benchmarks/target/serving/" + count);
            try (var jvm = new ServedJvm(agent.flag(Agent.Capture.SITES), count, directory)) {
                double pageShare = pageShareOfACore(jvm);
                double firstMillis = scrapeMillis(jvm);
                long cpuNanos = jvm.servingCpuNanos();
                double[] millis = new double[SCRAPES];
                for (int i = 0; i < SCRAPES; i++) {
                    millis[i] = scrapeMillis(jvm);
                }
                Arrays.sort(millis);
                double cpuMillis = (jvm.servingCpuNanos() - cpuNanos) / 1e6 / SCRAPES;
                Markdown.printRow(List.of(
                        String.valueOf(jvm.read("api/update?sites=true").at("/topSites/count")),
                        String.valueOf(jvm.scrape()
                                .lines()
                                .filter(line -> !line.startsWith("#"))
                                .count()),
                        String.format(Locale.ROOT, "%.2f", 100 * pageShare),
                        String.format(Locale.ROOT, "%.0f", firstMillis),
                        String.format(Locale.ROOT, "%.1f", millis[SCRAPES / 2]),
                        String.format(Locale.ROOT, "%.1f", cpuMillis)));
            }
        }
        return 0;
    }

    private static double scrapeMillis(ServedJvm jvm) throws IOException, InterruptedException {
        Thread.sleep(REST_MILLIS);
        long startNanos = System.nanoTime();
        jvm.scrape();
        return (System.nanoTime() - startNanos) / 1e6;
    }

    /** The page polls once a second. Its first requests, which load the libraries, are left out. */
    private static double pageShareOfACore(ServedJvm jvm) throws IOException, InterruptedException {
        jvm.read("api/health");
        JsonNode first = jvm.read("api/update?sites=true");
        JsonNode snapshot = first.get("snapshot");
        int pollsPerTopSites =
                Math.max(POLLS_PER_TOP_SITES, first.at("/topSites/count").asInt() / SITES_PER_POLL);
        long after = 0;
        long cpuNanos = jvm.servingCpuNanos();
        for (int poll = 1; poll <= POLLS; poll++) {
            Thread.sleep(REST_MILLIS);
            for (JsonNode collection : snapshot.get("collections")) {
                after = collection.get("number").asLong();
            }
            snapshot = jvm.read("api/update?since=" + snapshot.get("elapsedMillis") + "&after=" + after + "&sites="
                            + (poll % pollsPerTopSites == 0))
                    .get("snapshot");
            if (poll % POLLS_PER_HEALTH == 0) {
                jvm.read("api/health");
            }
        }
        return (jvm.servingCpuNanos() - cpuNanos) / 1e9 / POLLS;
    }
}
