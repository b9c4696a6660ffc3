package io.shadowheap.agent.cli;

import io.shadowheap.agent.control.Verb;
import io.shadowheap.agent.options.Durations;
import io.shadowheap.agent.probe.Schedule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "probe",
        description = "Force full collections in a watched JVM, to learn true lifetimes. Each pauses it.",
        footer = {"  shadowheap probe 4242", "  shadowheap probe 4242 --count 20 --every 30s"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ProbeCommand implements Callable<Integer> {
    /** The agent's figures are at most this old. */
    private static final long FRESHNESS_MILLIS = 1000;

    @Parameters(paramLabel = "PID", description = Target.DESCRIPTION)
    private String pid;

    @Option(names = "--count", paramLabel = "N", description = "how many (default: ${DEFAULT-VALUE})")
    private int count = Schedule.DEFAULT_COUNT;

    @Option(names = "--every", paramLabel = "DURATION", description = "about how often (default: ${DEFAULT-VALUE})")
    private String every = "5s";

    private final List<Long> pauseMillis = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        if (count < 1) {
            throw Failure.badInput("--count " + count + " makes no probe; use 1 or more");
        }
        Duration interval = Durations.parse(every)
                .orElseThrow(() -> Failure.badInput("--every " + every + " is not a duration; " + Durations.ADVICE));
        Target target = Target.watched(pid);
        Output.note("forcing " + count + " full collections, about " + every
                + " apart; each pauses the application. Ctrl-C stops.");
        Optional<String> stopped = new Schedule(count, interval).run(patience -> probe(target, patience));
        Thread.sleep(FRESHNESS_MILLIS);
        Output.text(stopped.map(line -> line + "\n").orElse("") + "made " + pauseMillis.size() + " of " + count
                + " probes; the longest pause was " + Collections.max(pauseMillis) + " ms\n");
        return 0;
    }

    private Duration probe(Target target, Duration patience) {
        Duration pause =
                Duration.parse(target.ask(Verb.PROBE, patience.toString()).text());
        pauseMillis.add(pause.toMillis());
        Output.note("probe " + pauseMillis.size() + " of " + count + " paused it for " + pause.toMillis() + " ms");
        return pause;
    }
}
