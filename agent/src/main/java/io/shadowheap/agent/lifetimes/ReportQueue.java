package io.shadowheap.agent.lifetimes;

import io.shadowheap.agent.jvm.GcReport;
import io.shadowheap.simulator.rules.CollectionKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Matches the JVM's notifications, which come late and can be lost, to the sweeps. */
final class ReportQueue {
    private static final long PATIENCE_NANOS = 2_000_000_000L;

    private final Queue<GcReport> reports = new ConcurrentLinkedQueue<>();
    private final CollectionKind majorKind;
    private boolean waits = true;

    ReportQueue(CollectionKind majorKind) {
        this.majorKind = majorKind;
    }

    void add(GcReport report) {
        reports.add(report);
    }

    /** From now on a report that has not come counts as lost. */
    void stopWaiting() {
        waits = false;
    }

    /** One report for each collection between two sweeps, in order; null while some may yet come. */
    @Nullable
    List<GcReport> take(Sweep from, Sweep to) {
        reports.removeIf(report -> isBefore(report, from));
        List<GcReport> found = new ArrayList<>();
        boolean overtaken = false;
        for (GcReport report : reports) {
            overtaken = !isBefore(report, to);
            if (overtaken) {
                break;
            }
            found.add(report);
        }
        if (found.size() < to.collections() - from.collections()) {
            if (waits && !overtaken && System.nanoTime() - to.nanos < PATIENCE_NANOS) {
                return null;
            }
            fillGaps(found, majorKind, to.majors - from.majors);
            fillGaps(found, CollectionKind.YOUNG, to.minors - from.minors);
        }
        return found;
    }

    private static boolean isBefore(GcReport report, Sweep sweep) {
        return report.id() <= (report.kind() == CollectionKind.YOUNG ? sweep.minors : sweep.majors);
    }

    private static void fillGaps(List<GcReport> found, CollectionKind kind, long expected) {
        for (long i = found.stream().filter(report -> report.kind() == kind).count(); i < expected; i++) {
            found.add(kind == CollectionKind.YOUNG ? 0 : found.size(), new GcReport(kind, 0, "unreported", 0, null));
        }
    }
}
