package io.shadowheap.benchmarks;

import io.shadowheap.benchmarks.accuracy.AccuracyCommand;
import io.shadowheap.benchmarks.gate.GateCommand;
import io.shadowheap.benchmarks.hosts.HostsCommand;
import io.shadowheap.benchmarks.leaks.LeaksCommand;
import io.shadowheap.benchmarks.overhead.OverheadCommand;
import io.shadowheap.benchmarks.scenarios.ScenariosCommand;
import io.shadowheap.benchmarks.serving.ServingCommand;
import io.shadowheap.benchmarks.soak.SoakCommand;
import io.shadowheap.benchmarks.whatif.AdviceCommand;
import io.shadowheap.benchmarks.whatif.WhatIfCommand;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What {@code benchmarks/run} starts. Exits with 0 when done, 1 on a miss or a failed run, and 2 on bad usage. */
@Command(
        name = "benchmarks/run",
        subcommands = {
            AccuracyCommand.class,
            LeaksCommand.class,
            OverheadCommand.class,
            ScenariosCommand.class,
            GateCommand.class,
            ServingCommand.class,
            HostsCommand.class,
            SoakCommand.class,
            WhatIfCommand.class,
            AdviceCommand.class
        })
public final class Benchmarks {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Benchmarks() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, _) -> {
                    if (!(failure instanceof IOException)) {
                        throw failure;
                    }
                    command.getErr().println("benchmarks: " + failure.getMessage());
                    return 1;
                })
                .execute(args));
    }
}
