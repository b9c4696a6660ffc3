package io.shadowheap.benchmarks.leaks;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Collector;
import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.LoggedProcess;
import io.shadowheap.benchmarks.fork.WorkloadJvm;
import io.shadowheap.benchmarks.table.Markdown;
import io.shadowheap.benchmarks.workloads.habits.Program;
import io.shadowheap.benchmarks.workloads.habits.ProgramMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Records each program under the agent, and holds the report's suspects against what is known of the program. */
@Command(name = "leaks", description = "Counts the leak detector's hits and false alarms; exits with 1 on any error.")
public final class LeaksCommand implements Callable<Integer> {
    private static final int YOUNG_MEBIBYTES = 16;

    @Mixin
    private Agent agent = new Agent();

    @Option(names = "--programs", split = ",", paramLabel = "NAME", description = "Default: all.")
    private List<String> names = Program.all().stream().map(Program::name).toList();

    @Option(names = "--collectors", split = ",", paramLabel = "NAME", description = "Default: ${DEFAULT-VALUE}.")
    private List<Collector> collectors = List.of(Collector.values());

    @Option(names = "--captures", split = ",", paramLabel = "NAME", description = "Default: ${DEFAULT-VALUE}.")
    private List<Agent.Capture> captures = List.of(Agent.Capture.values());

    @Option(names = "--collections", paramLabel = "N", description = "Old collections in a run. Default: 10.")
    private int collections = 10;

    private enum Outcome {
        HIT,
        QUIET,
        MISS,
        FALSE_ALARM,
        TOO_LITTLE_EVIDENCE;

        boolean isRight() {
            return this == HIT || this == QUIET;
        }

        String title() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        var columns = new ArrayList<>(List.of("program", "what it does"));
        collectors.forEach(
                collector -> captures.forEach(capture -> columns.add(collector.title() + ", " + capture.option())));
        Markdown.printHeader(columns);
        var counts = new EnumMap<Outcome, Integer>(Outcome.class);
        for (String name : names) {
            Program program = Program.named(name).orElseThrow(() -> new IOException("there is no program " + name));
            var cells = new ArrayList<>(List.of("`" + name + "`", program.habit()));
            for (Collector collector : collectors) {
                for (Agent.Capture capture : captures) {
                    Outcome outcome = judge(program, report(program, collector, capture));
                    counts.merge(outcome, 1, Integer::sum);
                    cells.add(outcome.isRight() ? outcome.title() : "**" + outcome.title() + "**");
                }
            }
            Markdown.printRow(cells);
        }
        System.out.println();
        for (Outcome outcome : Outcome.values()) {
            System.out.println("- " + outcome.title() + ": " + counts.getOrDefault(outcome, 0));
        }
        return counts.keySet().stream().allMatch(Outcome::isRight) ? 0 : 1;
    }

    /** A suspect that is not the program's leak is a false alarm, even beside the right one. */
    private static Outcome judge(Program program, JsonNode report) {
        if (!report.required("leakEvidence").required("enough").asBoolean()) {
            return Outcome.TOO_LITTLE_EVIDENCE;
        }
        JsonNode suspects = report.required("leaks");
        for (JsonNode suspect : suspects) {
            if (!program.leaks() || !suspect.required("stack").toString().contains(".leak:")) {
                return Outcome.FALSE_ALARM;
            }
        }
        if (suspects.isEmpty()) {
            return program.leaks() ? Outcome.MISS : Outcome.QUIET;
        }
        return Outcome.HIT;
    }

    private JsonNode report(Program program, Collector collector, Agent.Capture capture)
            throws IOException, InterruptedException {
        Path directory = Files.createDirectories(WorkloadJvm.ROOT.resolve("benchmarks/target/leaks"));
        String name = String.join("-", program.name(), collector.title(), capture.option(), "" + collections);
        Path recording = directory.resolve(name + ".rec");
        Path log = directory.resolve(name + ".txt");
        Files.deleteIfExists(recording);

        var command = new ArrayList<String>();
        command.add(Jdk.running().java().toString());
        command.addAll(Case.heapFlags(collector, YOUNG_MEBIBYTES));
        // G1 then marks concurrently, which is how it usually collects old, and is weaker evidence than a full GC.
        command.add("-XX:+ExplicitGCInvokesConcurrent");
        command.add(agent.flag(capture) + ",record=" + recording.getFileName());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ProgramMain.class.getName()));
        command.addAll(List.of(program.name(), "" + collections));
        LoggedProcess.run(log, command.toArray(String[]::new));
        return agent.json(List.of("report", recording.toString(), "--format", "json"));
    }
}
