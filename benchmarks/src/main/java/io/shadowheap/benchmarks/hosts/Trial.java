package io.shadowheap.benchmarks.hosts;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Agent.Capture;
import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.LoggedProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** One host's run under load: watched from its start or by an attach, then left, then attached to again. */
record Trial(Host host, Capture capture, boolean fromStart, Agent agent, Jdk jdk, Path directory) {
    static final List<String> COLUMNS =
            List.of("host", "capture", "first watched", "work", "failed", "attach s", "detach s", "again s");

    /** A site of the host's, which shows that the agent saw it at work. */
    private static final Pattern SITE =
            Pattern.compile("(?m)^shadowheap_site_allocated_bytes_total\\{.*site=\"[^\"]+:\\d+\"");

    /** The agent's figures move every half second, and a little more work can take less. */
    private static final int LOOKS = 5;

    record Result(List<String> cells, long failures) {}

    Result run() throws IOException, InterruptedException {
        String how = fromStart ? "start" : "attach";
        var flags = new ArrayList<>(List.of("-Xmx512m"));
        if (fromStart) {
            flags.add(agent.flag(capture));
        }
        Path log = directory.resolve(capture.option() + "-" + how + ".txt");
        try (var program = new LoggedProcess(host.command(jdk, flags), log)) {
            Load load = host.load(program);
            load.awaitMore();
            String attach = fromStart ? "" : timed("attach", program.pid(), agent.options(capture));
            watch(program, load, 1);
            String detach = timed("detach", program.pid());
            load.awaitMore();
            String again = timed("attach", program.pid(), agent.options(capture));
            watch(program, load, 2);
            load.finish();
            String failed = Long.toString(load.failures());
            return new Result(
                    List.of(host.word(), capture.option(), "at " + how, load.done(), failed, attach, detach, again),
                    load.failures());
        }
    }

    /** Checks the agent whose URL is the host's first or second. */
    private void watch(LoggedProcess program, Load load, int spell) throws IOException, InterruptedException {
        URI url = URI.create(
                program.await("(?s)\\A(?>.*?shadowheap: watching \\S+ at " + Agent.URL + "){" + spell + "}"));
        for (int look = 0; look < LOOKS; look++) {
            load.awaitMore();
            String scrape = Agent.scrape(url);
            if (SITE.matcher(scrape).find() && scrape.contains("capture=\"" + capture.option() + "\"")) {
                return;
            }
        }
        throw program.failure("shows no allocation site under capture=" + capture.option());
    }

    /** Runs the command line, and returns the seconds that it took. */
    private String timed(String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(jdk.java().toString(), "-jar", agent.jar()));
        command.addAll(List.of(arguments));
        long startNanos = System.nanoTime();
        LoggedProcess.run(directory.resolve("command.txt"), command.toArray(String[]::new));
        return String.format(Locale.ROOT, "%.1f", (System.nanoTime() - startNanos) / 1e9);
    }
}
