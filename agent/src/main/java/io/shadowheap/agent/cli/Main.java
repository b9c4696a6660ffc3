package io.shadowheap.agent.cli;

import io.shadowheap.agent.report.Terminal;
import io.shadowheap.demo.Traffic;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command, and turns every failure into one line and an exit code. */
@Command(
        name = "shadowheap",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Keeps a model of the generational heap beside a JVM's real one.",
        subcommands = {
            DemoCommand.class,
            PsCommand.class,
            AttachCommand.class,
            DetachCommand.class,
            ReportCommand.class,
            ProbeCommand.class,
            WhatIfCommand.class,
            AdviseCommand.class,
            DiffCommand.class,
            SimulateCommand.class,
            HelpCommand.class,
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  shadowheap demo                                 watch a sample service",
            "  java -javaagent:shadowheap.jar -jar app.jar     watch your own, at http://127.0.0.1:7470/",
            "  shadowheap attach 4242                          watch one that is running already",
            "  shadowheap report http://127.0.0.1:7470/        see which code fills the old generation",
            "",
            "Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 the target could not be reached."
        })
public final class Main {
    /** Runs the demo's service. It skips the argument parser, whose allocations would be watched too. */
    static final String DEMO_SERVICE = "demo-service";

    private Main() {}

    public static void main(String[] args) {
        if (args.length == 2 && args[0].equals(DEMO_SERVICE)) {
            Traffic.run(Long.parseLong(args[1]));
            return;
        }
        // No option takes one of these, and loading them is a tenth of a command's start-up.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(commandLine().execute(args.length == 0 ? new String[] {"--help"} : args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Source.class, Source::parse)
                .setParameterExceptionHandler((problem, args) -> badUsage(problem))
                .setExecutionExceptionHandler(Main::failed);
    }

    private static int badUsage(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        if (problem.getCause() instanceof Failure failure && failure.exitCode() == Failure.UNREACHABLE) {
            say(command, String.valueOf(failure.getMessage()));
            return Failure.UNREACHABLE;
        }
        String message = problem.getCause() instanceof Failure failure ? failure.getMessage() : problem.getMessage();
        if (problem instanceof UnmatchedArgumentException unmatched
                && command.getCommandSpec().usageMessage().showEndOfOptionsDelimiterInUsageHelp()
                && unmatched.getUnmatched().stream().anyMatch(word -> word.startsWith("-X"))) {
            message += "; put JVM flags after --";
        }
        say(command, message + "; see " + command.getCommandSpec().qualifiedName() + " --help");
        return Failure.BAD_INPUT;
    }

    private static int failed(Exception problem, CommandLine command, ParseResult parsed) throws Exception {
        if (!(problem instanceof Failure failure)) {
            throw problem;
        }
        say(command, String.valueOf(failure.getMessage()));
        return failure.exitCode();
    }

    private static void say(CommandLine command, String line) {
        command.getErr().println("shadowheap: " + Terminal.harmless(line));
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"shadowheap " + OwnJar.version()};
        }
    }
}
