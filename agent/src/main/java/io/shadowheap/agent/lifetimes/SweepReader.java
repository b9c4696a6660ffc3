package io.shadowheap.agent.lifetimes;

import io.shadowheap.agent.jvm.GcReport;
import io.shadowheap.agent.sampling.Thinning;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.Policy;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Writes the collections that one sweep covers into the trace, each with its survivors and its dead. */
final class SweepReader {
    private final Followed followed;
    private final Rows rows;
    private final Thinning thinning;
    private final MixedSigns mixedSigns = new MixedSigns(Runtime.version().feature());
    private final Consumer<TraceEvent> trace;
    /** A concurrent cycle spares what is born while it runs, so only the next one judges that. */
    private final int lag;

    private long announcedBelow;
    /** G1 pauses twice in a marking cycle: for Remark, which finds the dead, and then for Cleanup. */
    private boolean awaitsCleanup;

    private long lateSweeps;

    SweepReader(Followed followed, Thinning thinning, Collector collector, Consumer<TraceEvent> trace) {
        this.followed = followed;
        this.rows = followed.rows;
        this.thinning = thinning;
        this.trace = trace;
        this.lag = collector.isMirrored() ? 0 : 1;
        this.announcedBelow = followed.lastSweep().collections();
        this.awaitsCleanup = followed.lastSweep().markingPauses % 2 == 1;
    }

    /** Rows born before this many collections are in the trace. */
    long announcedBelow() {
        return announcedBelow;
    }

    long lateSweeps() {
        return lateSweeps;
    }

    /** Takes the reports of the collections between two sweeps; {@code beforeEach} gets each one's number. */
    void read(Sweep from, Sweep to, List<GcReport> reports, long atMillis, LongConsumer beforeEach) {
        int firstRow = to.reachesOld(from) ? 0 : followed.youngFrom();
        List<Long> diedYoung = new ArrayList<>();
        List<Long> diedOld = new ArrayList<>();
        // A young collection and the full one that follows it are one pause: no sweep can come between.
        long ran = reports.stream().filter(report -> !wasRefused(report)).count();
        boolean marked = to.markingPauses != from.markingPauses;
        lateSweeps += reports.stream()
                                .filter(report -> report.kind() == CollectionKind.YOUNG)
                                .count()
                        > 1
                ? 1
                : 0;

        buryDead(firstRow, to, diedYoung, diedOld);

        long number = from.collections();
        long done = 0;
        for (GcReport report : reports) {
            beforeEach.accept(++number);
            boolean runs = !wasRefused(report);
            done += runs ? 1 : 0;
            List<Long> died = new ArrayList<>();
            if (runs) {
                moveAll(diedYoung, died);
            }
            if (runs && done == ran && !marked) {
                moveAll(diedOld, died);
            }
            awaitsCleanup &= report.kind() != CollectionKind.FULL;
            trace.accept(new Collected(
                    atMillis,
                    kindOf(report, from, to),
                    report.cause(),
                    report.pauseMillis(),
                    to.collectedAtBytes[(int) (number - from.collections()) - 1],
                    report.heap(),
                    to.policy,
                    ran > 1 || marked,
                    runs ? announce(number - lag) : List.of(),
                    died));
        }
        beforeEach.accept(number + 1);
        moveAll(diedYoung, diedOld);
        readMarking(to.markingPauses - from.markingPauses, to, atMillis, diedOld);
        followed.compact(firstRow, to.collections());
    }

    private void readMarking(long pauses, Sweep sweep, long atMillis, List<Long> died) {
        long remarks = (pauses + (awaitsCleanup ? 0 : 1)) / 2;
        awaitsCleanup ^= pauses % 2 == 1;
        if (pauses > 0 && !awaitsCleanup) {
            mixedSigns.cleanUp(sweep.collectedAfterMarking);
        }
        for (long i = 0; i < remarks || !died.isEmpty(); i++) {
            trace.accept(new Collected(
                    atMillis,
                    CollectionKind.OLD,
                    "Remark",
                    0,
                    sweep.countedBytes,
                    null,
                    Policy.UNKNOWN,
                    false,
                    List.of(),
                    List.copyOf(died)));
            died.clear();
        }
    }

    private void buryDead(int firstRow, Sweep sweep, List<Long> diedYoung, List<Long> diedOld) {
        for (int row = firstRow; row < rows.size(); row++) {
            long diedIn = rows.get(row, Rows.DIED_IN);
            if (diedIn == 0 || diedIn > sweep.number || rows.get(row, Rows.HANDLE) == 0) {
                continue;
            }
            if (rows.get(row, Rows.KIND) == Rows.LARGE || rows.get(row, Rows.BORN_AT) < announcedBelow) {
                (row < followed.youngFrom() ? diedOld : diedYoung).add(rows.get(row, Rows.ID));
            } else {
                judge(row, false);
            }
            followed.release(row);
        }
    }

    private List<Sample> announce(long bornBelow) {
        List<Sample> survivors = new ArrayList<>();
        for (int row = followed.youngFrom(); row < rows.size(); row++) {
            long bornAt = rows.get(row, Rows.BORN_AT);
            boolean isNew = bornAt >= announcedBelow && bornAt < bornBelow && rows.get(row, Rows.KIND) != Rows.LARGE;
            if (isNew && rows.get(row, Rows.HANDLE) != 0) {
                survivors.add(rows.sample(row));
                judge(row, true);
            }
        }
        announcedBelow = Math.max(announcedBelow, bornBelow);
        return survivors;
    }

    private void judge(int row, boolean survived) {
        thinning.judged((int) rows.get(row, Rows.KIND), rows.get(row, Rows.WEIGHT), survived);
    }

    private CollectionKind kindOf(GcReport report, Sweep from, Sweep to) {
        HeapChange heap = report.heap();
        // A marking pause moves the mark too, and no mixed collection comes right beside one.
        if (report.kind() != CollectionKind.YOUNG
                || heap == null
                || awaitsCleanup
                || to.markingPauses != from.markingPauses) {
            mixedSigns.pass();
            return report.kind();
        }
        MixedSigns.Mark mark = new MixedSigns.Mark(
                to.oldAfterOldCollectionBytes,
                to.oldAfterOldCollectionBytes != from.oldAfterOldCollectionBytes,
                to.collections() - from.collections() == 1,
                to.policy.survivorCapacityBytes());
        return mixedSigns.isMixed(heap, mark) ? CollectionKind.MIXED : CollectionKind.YOUNG;
    }

    private static boolean wasRefused(GcReport report) {
        HeapChange heap = report.heap();
        return report.kind() == CollectionKind.YOUNG && heap != null && heap.wasRefused();
    }

    private static void moveAll(List<Long> from, List<Long> to) {
        to.addAll(from);
        from.clear();
    }
}
