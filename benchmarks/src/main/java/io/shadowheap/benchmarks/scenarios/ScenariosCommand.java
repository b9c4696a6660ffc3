package io.shadowheap.benchmarks.scenarios;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Has {@code simulate --verify} play a {@link RandomRun} for each seed, on each JDK. */
@Command(
        name = "scenarios",
        description = "Plays random scenarios on the model and on real JVMs; exits with 1 on a miss.")
public final class ScenariosCommand implements Callable<Integer> {
    /** The most runs that one scenario file may hold. */
    private static final int RUNS_PER_FILE = 8;

    private static final Path DIRECTORY = WorkloadJvm.ROOT.resolve("benchmarks/target/scenarios");

    @Mixin
    private Agent agent = new Agent();

    @Option(names = "--java", paramLabel = "HOME", description = "A JDK to play on; may repeat. Default: this one.")
    private List<Path> javaHomes = List.of(Path.of(System.getProperty("java.home")));

    @Option(names = "--first", paramLabel = "SEED", description = "Default: ${DEFAULT-VALUE}.")
    private long first = 1;

    @Option(names = "--count", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int count = 200;

    @Option(names = "--collector", paramLabel = "FLAG", description = "Default: ${DEFAULT-VALUE}.")
    private String collectorFlag = "-XX:+UseSerialGC";

    @Override
    public Integer call() throws IOException, InterruptedException {
        Files.createDirectories(DIRECTORY);
        Markdown.printHeader(
                List.of("JDK", "compared", "match", "collections", "full", "out of memory", "largest gap", "misses"));
        boolean allMatch = true;
        for (Path home : javaHomes) {
            List<JsonNode> runs = new ArrayList<>();
            for (long seed = first; seed < first + count; seed += RUNS_PER_FILE) {
                verify(seed, Math.min(seed + RUNS_PER_FILE, first + count), home)
                        .forEach(runs::add);
            }
            allMatch &= report(runs);
        }
        return allMatch ? 0 : 1;
    }

    private JsonNode verify(long firstSeed, long endSeed, Path home) throws IOException, InterruptedException {
        String others = LongStream.range(firstSeed + 1, endSeed)
                .mapToObj(seed -> "\n{" + RandomRun.of(seed, collectorFlag) + "}")
                .collect(Collectors.joining(","));
        Path file = DIRECTORY.resolve("from-seed-" + firstSeed + ".yaml");
        Files.writeString(file, "{" + RandomRun.of(firstSeed, collectorFlag) + ", compare: [" + others + "]}\n");
        return agent.json(
                        List.of("simulate", file.toString(), "--verify", "--format=json", "--java=" + home),
                        Set.of(0, 1))
                .required("runs");
    }

    private static boolean report(List<JsonNode> runs) {
        List<JsonNode> pairs = new ArrayList<>();
        runs.forEach(run -> run.path("collections").forEach(pairs::add));
        List<String> misses = runs.stream()
                .filter(run -> run.path("result").asString().equals("differs"))
                .map(run -> run.path("label").asString())
                .toList();
        long matches = count(runs, "/result", "matches");
        double gap = pairs.stream()
                .mapToDouble(pair -> pair.path("gap").asDouble())
                .max()
                .orElse(0);
        Markdown.printRow(Stream.of(
                        runs.getFirst().path("jdk"),
                        matches + misses.size(),
                        matches,
                        pairs.size(),
                        count(pairs, "/real/kind", "full"),
                        count(runs, "/realCompleted", "false"),
                        String.format(Locale.ROOT, "%.2f%%", 100 * gap),
                        misses.isEmpty() ? "none" : String.join(", ", misses))
                .map(String::valueOf)
                .toList());
        return misses.isEmpty();
    }

    private static long count(List<JsonNode> nodes, String pointer, String value) {
        return nodes.stream()
                .filter(node -> node.at(pointer).asString().equals(value))
                .count();
    }
}
