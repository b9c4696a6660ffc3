package io.shadowheap.agent.cli;

import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.report.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "detach",
        description = "Stop watching a JVM: free the port, threads and samples, and close any recording.",
        footer = "  shadowheap detach 4242")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class DetachCommand implements Runnable {
    @Parameters(paramLabel = "PID", description = Target.DESCRIPTION)
    private String pid;

    @Override
    public void run() {
        Output.text(Terminal.harmless(Target.watched(pid).ask(Verb.DETACH, "").text()) + "\n");
    }
}
