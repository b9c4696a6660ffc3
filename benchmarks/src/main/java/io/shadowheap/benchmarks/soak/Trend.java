package io.shadowheap.benchmarks.soak;

import io.shadowheap.benchmarks.accuracy.Quantity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** What the agent added to a JVM over the soak, against a JVM that did the same work without it. */
record Trend(List<Reading> watched, List<Reading> plain) {
    static final List<String> COLUMNS =
            List.of("minute", "capture", "heap MB", "native MB", "allocated", "promoted", "survived");

    private static final double MB = 1e6;

    /** A kind of memory, its limit, and the rise that still counts as flat. */
    private enum Memory {
        HEAP(Reading::liveBytes, 32 * MB, 2 * MB),
        NATIVE(Reading::residentBytes, 64 * MB, 4 * MB);

        @SuppressWarnings("ImmutableEnumChecker")
        private final ToLongFunction<Reading> bytes;

        private final double limitBytes;
        private final double riseBytes;

        Memory(ToLongFunction<Reading> bytes, double limitBytes, double riseBytes) {
            this.bytes = bytes;
            this.limitBytes = limitBytes;
            this.riseBytes = riseBytes;
        }
    }

    /** Shadow less real between two readings. */
    private record Gap(double bytes, double realBytes, double allocatedBytes) {
        double shareOfAllocated() {
            return bytes / allocatedBytes;
        }
    }

    /** The latest reading's row. Its gaps are those since the reading before, as shares of the bytes allocated. */
    List<String> cells(String minute, String capture) throws IOException {
        int last = watched.size() - 1;
        var cells = new ArrayList<>(List.of(minute, capture));
        for (Memory memory : Memory.values()) {
            cells.add(String.format(Locale.ROOT, "%.1f", addedBytes(memory, last) / MB));
        }
        for (Quantity quantity : Quantity.values()) {
            double share = gap(quantity, last - 1, last).shareOfAllocated();
            cells.add(String.format(Locale.ROOT, "%+.2f%%", 100 * share));
        }
        return cells;
    }

    /** Sets the last third of the run against the middle third; the first is left for warming up. */
    List<String> misses() throws IOException {
        int end = watched.size();
        int third = end / 3;
        var misses = new ArrayList<String>();
        for (Memory memory : Memory.values()) {
            String name = memory.name().toLowerCase(Locale.ROOT);
            if (added(memory, 0, end).getMax() >= memory.limitBytes) {
                misses.add(name + " memory is over its limit");
            }
            double before = added(memory, end - 2 * third, end - third).getAverage();
            if (added(memory, end - third, end).getAverage() - before > memory.riseBytes) {
                misses.add(name + " memory rises");
            }
        }
        for (Quantity quantity : Quantity.values()) {
            Gap middle = gap(quantity, end - 2 * third - 1, end - third - 1);
            Gap late = gap(quantity, end - third - 1, end - 1);
            if (Math.abs(late.bytes()) > quantity.allowedBytes(late.realBytes(), late.allocatedBytes())
                    && Math.abs(late.shareOfAllocated()) > Math.abs(middle.shareOfAllocated())) {
                misses.add("the drift in " + quantity.word() + " bytes grows");
            }
        }
        return misses;
    }

    private DoubleSummaryStatistics added(Memory memory, int from, int to) {
        return IntStream.range(from, to).mapToDouble(i -> addedBytes(memory, i)).summaryStatistics();
    }

    private double addedBytes(Memory memory, int reading) {
        return (double) (memory.bytes.applyAsLong(watched.get(reading)) - memory.bytes.applyAsLong(plain.get(reading)));
    }

    private Gap gap(Quantity quantity, int from, int to) throws IOException {
        double realBytes = rise(quantity, "real", from, to);
        return new Gap(
                rise(quantity, "shadow", from, to) - realBytes, realBytes, rise(Quantity.ALLOCATED, "real", from, to));
    }

    /** Before the first reading every total is zero. */
    private double rise(Quantity quantity, String heap, int from, int to) throws IOException {
        return quantity.bytes(watched.get(to).scrape(), heap)
                - (from < 0 ? 0 : quantity.bytes(watched.get(from).scrape(), heap));
    }
}
