package io.shadowheap.benchmarks.soak;

import io.shadowheap.benchmarks.fork.Agent;
import io.shadowheap.benchmarks.fork.Jdk;
import io.shadowheap.benchmarks.fork.LoggedProcess;
import io.shadowheap.benchmarks.fork.Visitors;
import io.shadowheap.benchmarks.workloads.SoakMain;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One Tomcat under load and, if it has the agent, scraped every second. */
final class SoakedJvm implements AutoCloseable {
    private static final Pattern LIVE = Pattern.compile("(?m)^Total +\\d+ +(\\d+)");
    private static final Pattern RESIDENT_KIB = Pattern.compile("VmRSS:\\s+(\\d+)");

    private final Jdk jdk;
    private final Path directory;
    private final LoggedProcess program;
    private final ScheduledExecutorService scraper = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong scrapes = new AtomicLong();
    private final AtomicLong failedScrapes = new AtomicLong();
    private final List<Reading> readings = new ArrayList<>();
    private @Nullable URI agent;

    SoakedJvm(Jdk jdk, List<String> flags, List<String> arguments, Path directory) throws IOException {
        this.jdk = jdk;
        this.directory = directory;
        var command = new ArrayList<>(List.of(jdk.java().toString(), "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"));
        // Or a full collection leaves dead objects behind, which the histogram counts.
        command.add("-XX:MarkSweepDeadRatio=0");
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), SoakMain.class.getName()));
        command.addAll(arguments);
        program = new LoggedProcess(new ProcessBuilder(command), directory.resolve("output.txt"));
    }

    Visitors visitors(int perSecond) throws IOException, InterruptedException {
        return new Visitors(program.awaitPort(), perSecond, page -> page.body().endsWith("</table>"));
    }

    void startScraping() throws IOException, InterruptedException {
        URI url = URI.create(program.await(Agent.URL));
        agent = url;
        var _ = scraper.scheduleAtFixedRate(() -> countScrape(url), 0, 1, TimeUnit.SECONDS);
    }

    private void countScrape(URI url) {
        scrapes.incrementAndGet();
        try {
            Agent.scrape(url);
        } catch (IOException e) {
            failedScrapes.incrementAndGet();
        }
    }

    void read() throws IOException, InterruptedException {
        long liveBytes = number(LIVE, jcmd("GC.class_histogram"));
        // Or what the JIT compiler has freed, and malloc has kept, would count.
        jcmd("System.trim_native_heap");
        long residentKib = number(RESIDENT_KIB, Files.readString(Path.of("/proc", program.pid(), "status")));
        String scrape = agent == null ? "" : Agent.scrape(agent);
        Files.writeString(directory.resolve("scrape-" + readings.size() + ".txt"), scrape);
        readings.add(new Reading(liveBytes, residentKib * 1024, scrape));
    }

    List<Reading> readings() {
        return readings;
    }

    long scrapes() {
        return scrapes.get();
    }

    long failedScrapes() {
        return failedScrapes.get();
    }

    private String jcmd(String command) throws IOException, InterruptedException {
        String jcmd = jdk.home().resolve("bin/jcmd").toString();
        return LoggedProcess.run(directory.resolve(command + ".txt"), jcmd, program.pid(), command);
    }

    private long number(Pattern pattern, String text) throws IOException {
        Matcher found = pattern.matcher(text);
        if (!found.find()) {
            throw program.failure("gave no " + pattern);
        }
        return Long.parseLong(found.group(1));
    }

    @Override
    public void close() {
        scraper.shutdownNow();
        program.close();
    }
}
