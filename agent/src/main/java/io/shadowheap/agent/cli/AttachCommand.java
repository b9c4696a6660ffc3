package io.shadowheap.agent.cli;

import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.report.Terminal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "attach",
        description = "Start watching a running JVM, and print the page's URL once it is served.",
        footer = {"  shadowheap attach 4242", "  shadowheap attach 4242 port=9400,record=/tmp/run.rec"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class AttachCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "PID", description = Target.DESCRIPTION)
    private String pid;

    @Parameters(
            index = "1..*",
            paramLabel = "OPTIONS",
            description = "the agent's options, key=value,key=value; files are named as the JVM sees them")
    private List<String> options = new ArrayList<>();

    @Override
    public void run() {
        String text = String.join(",", options);
        try {
            // A typing mistake should not cost the JVM the loading of an agent.
            AgentOptions.parse(text, true);
        } catch (BadOptionException e) {
            throw Failure.badInput(String.valueOf(e.getMessage()));
        }
        Target target = Target.of(pid);
        if (target.jvm().isWatched()) {
            throw Failure.badInput("JVM " + pid + " is already watched"
                    + target.jvm().url().map(url -> " at " + url).orElse("")
                    + "; to change its options, run shadowheap detach " + pid + " first");
        }
        List<String> lines = target.ask(Verb.ATTACH, text).text().lines().toList();
        Output.text(Terminal.harmless(lines.get(0)) + "\n");
        lines.stream().skip(1).forEach(Output::note);
        if (!target.jvm().sharesOurNetwork()) {
            Output.note("JVM " + pid
                    + " has a network of its own, inside which that URL holds; from here, use its pid, as in"
                    + " shadowheap report " + pid);
        }
    }
}
