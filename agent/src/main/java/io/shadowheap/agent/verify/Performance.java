package io.shadowheap.agent.verify;

import io.shadowheap.player.Player;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.textbook.Start;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What a real JVM did with a run.
 *
 * @param before its collections before the first step
 */
record Performance(List<Pause> before, List<Pause> pauses, boolean completed) {
    private static final String PLAYER_PACKAGE = "io/shadowheap/player/";
    private static final List<String> PLAYER_CLASSES =
            List.of("Player", "Player$Worker", "Player$LocalLoader", "Local");

    /** Each takes away something that varies from machine to machine or from run to run. */
    private static final List<String> STEADYING_FLAGS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-UsePerfData",
            "-XX:ParallelGCThreads=1",
            "-XX:-G1UseAdaptiveIHOP",
            "-XX:-G1UsePreventiveGC",
            "-XX:+UseCMSInitiatingOccupancyOnly",
            // These set how much of a TLAB is held in reserve.
            "-XX:AllocatePrefetchDistance=192",
            "-XX:AllocatePrefetchStepSize=64",
            "-XX:AllocatePrefetchLines=4",
            // Compiler threads allocate too, so only the method that needs escape analysis is compiled, and at once.
            "-Xcomp",
            "-XX:-TieredCompilation",
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=compileonly,io.shadowheap.player.Local::applyAsInt",
            // The boot loader resolves classes without running Java code.
            "-Xbootclasspath/a:.",
            GcLog.FLAG);

    static Performance of(Run run, Jdk jdk) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            unpackPlayer(scratch.directory());
            List<String> arguments = new ArrayList<>(run.settings().flags());
            arguments.addAll(STEADYING_FLAGS);
            arguments.add(Player.class.getName());
            arguments.addAll(Tape.write(run, scratch.directory().resolve("tape")));
            return read(Files.readAllLines(jdk.run(scratch, arguments), StandardCharsets.ISO_8859_1), run);
        }
    }

    private static Performance read(List<String> lines, Run run) throws IOException {
        int start = lines.indexOf(Player.START);
        int end = Math.max(lines.indexOf(Player.COMPLETED), lines.indexOf(Player.OUT_OF_MEMORY));
        if (start < 0 || end < 0) {
            throw new IOException("it ended early: "
                    + lines.stream()
                            .filter(line -> !line.isBlank() && !GcLog.isLogLine(line))
                            .limit(3)
                            .collect(Collectors.joining("; ")));
        }
        long regionBytes = run.settings().heap().regionBytes();
        return new Performance(
                GcLog.read(lines.subList(0, start), regionBytes),
                GcLog.read(lines.subList(start, end), regionBytes),
                lines.get(end).equals(Player.COMPLETED));
    }

    private static void unpackPlayer(Path directory) throws IOException {
        Files.createDirectories(directory.resolve(PLAYER_PACKAGE));
        for (String name : PLAYER_CLASSES) {
            String file = PLAYER_PACKAGE + name + ".class";
            try (InputStream in = Objects.requireNonNull(Player.class.getResourceAsStream("/" + file), file)) {
                Files.copy(in, directory.resolve(file));
            }
        }
    }

    /** The state in which the scenario found the JVM. */
    Start start() {
        List<Start.Earlier> earlier = new ArrayList<>();
        long oldBytes = 0;
        for (Pause pause : before) {
            if (pause.after() != null) {
                oldBytes = pause.after().old();
                earlier.add(new Start.Earlier(pause.kind(), oldBytes - pause.oldBeforeBytes()));
            }
        }
        return new Start(oldBytes, earlier, Player.FILLER_BYTES);
    }
}
