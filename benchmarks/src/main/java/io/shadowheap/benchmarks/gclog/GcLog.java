package io.shadowheap.benchmarks.gclog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Totals a GC log of Serial, Parallel or G1. The run must end with {@code System.gc()}: that makes the JVM log its last
 * partial Eden and TLAB waste. Explicit collections count towards allocation only.
 */
public final class GcLog {
    private static final String SELECTION = "gc,gc+heap,gc+init,gc+tlab=debug,gc+plab=debug,gc+region=trace,"
            + "gc+humongous=debug,gc+liveness=trace,gc+alloc+region=debug";
    private static final Pattern PAUSE_END = Pattern.compile("^GC\\(\\d+\\) Pause (Young|Full) .*ms$");
    private static final Pattern PAUSE_MILLIS = Pattern.compile("(?m)^GC\\(\\d+\\) Pause .* ([\\d.]+)ms$");
    private static final LinePattern TLAB_WASTE = new LinePattern("TLAB totals: .* gc: (\\d+)B .* slow: (\\d+)B");

    private final PauseReader reader;
    private final List<Pause> youngPauses = new ArrayList<>();
    private long allocatedBytes;
    private int mixedCollections;
    private int fullCollections;
    private boolean closed;

    private GcLog(PauseReader reader) {
        this.reader = reader;
    }

    /** The flags that make a JVM write, into its working directory, a log that {@link #read} understands. */
    public static List<String> flags(String fileName) {
        // Under G1 only a young collection logs the sizes of humongous objects, so the closing one must be young.
        return List.of(
                "-Xlog:" + SELECTION + ":file=" + fileName + ":none:filecount=0", "-XX:+ExplicitGCInvokesConcurrent");
    }

    /** Flags for a log that costs nothing, and serves {@link #pauseSeconds} only. */
    public static List<String> briefFlags(String fileName) {
        return List.of("-Xlog:gc:file=" + fileName + ":none:filecount=0");
    }

    /** Sums the pauses of every kind. */
    public static double pauseSeconds(Path file) throws IOException {
        return PAUSE_MILLIS
                .matcher(Files.readString(file))
                .results()
                .mapToDouble(pause -> Double.parseDouble(pause.group(1)) / 1000)
                .sum();
    }

    public static GcTotals read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        PauseReader reader;
        if (lines.contains("Using G1")) {
            reader = new G1PauseReader();
        } else if (lines.contains("Using Serial") || lines.contains("Using Parallel")) {
            reader = new ContiguousPauseReader();
        } else {
            throw new IOException(file + " is not a log of Serial, Parallel or G1");
        }
        var log = new GcLog(reader);
        lines.forEach(log::readLine);
        if (!log.closed) {
            throw new IOException(file + " has no closing System.gc(), so its last Eden is unknown");
        }
        return log.totals();
    }

    /** Works on a log that is still being written. */
    public static long countPauses(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(PAUSE_END.asMatchPredicate())
                .count();
    }

    private void readLine(String line) {
        reader.read(line);
        TLAB_WASTE.ifFound(line, bytes -> allocatedBytes -= bytes[0] + bytes[1]);
        Matcher end = PAUSE_END.matcher(line);
        if (!end.matches()) {
            return;
        }
        Pause pause = reader.endPause();
        allocatedBytes += pause.allocatedBytes();
        if (line.contains("(System.gc())")) {
            closed = true;
        } else if (end.group(1).equals("Full")) {
            fullCollections++;
        } else if (pause.copiedAnything()) {
            youngPauses.add(pause);
            mixedCollections += line.contains("(Mixed)") ? 1 : 0;
        }
    }

    private GcTotals totals() {
        return new GcTotals(
                allocatedBytes,
                youngPauses.stream().mapToLong(Pause::promotedBytes).sum(),
                youngPauses.stream().mapToLong(Pause::promotedDoubtBytes).sum(),
                youngPauses.stream().mapToLong(Pause::survivedBytes).sum(),
                youngPauses.size(),
                (int) youngPauses.stream().filter(Pause::overflowed).count(),
                mixedCollections,
                fullCollections);
    }
}
