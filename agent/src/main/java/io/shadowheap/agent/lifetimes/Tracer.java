package io.shadowheap.agent.lifetimes;

import static java.util.Objects.requireNonNull;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.jni.WeakHandles;
import io.shadowheap.agent.jvm.GcReport;
import io.shadowheap.agent.jvm.GcReports;
import io.shadowheap.agent.jvm.RealJvm;
import io.shadowheap.agent.sampling.Sampler;
import io.shadowheap.agent.sampling.Thinning;
import io.shadowheap.agent.stacks.OriginTable;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.LargeObjects;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the trace of this JVM. One thread calls {@link #step} whenever it wakes. */
public final class Tracer {
    /** The most weak references held; more when every object is to be followed. */
    public static final int CAP = 20_000;

    public static final int CAP_FOR_ALL = 250_000;

    private static final long TICK_NANOS = 500_000_000;
    private static final long FLUSH_PATIENCE_NANOS = 1_000_000_000;

    private final RealJvm jvm;
    private final Capture capture;
    private final Sampler sampler;
    private final Thinning thinning;
    private final Consumer<TraceEvent> trace;
    private final Followed followed;
    private final HumongousCap humongous;
    private final Admissions admissions;
    private final ReportQueue reports;
    private final SweepReader reader;
    private final Merging merging;
    private final GcReports notifications;
    private final long startNanos = System.nanoTime();
    private final long startBytes;
    private Sweep lastRead;
    private long nextTickNanos = startNanos;
    private long unofferedBytes;
    private long droppedBytes;
    private long edenBytes;

    /** The parts that a tracer joins up. Without handles it sees no deaths. */
    public record Parts(
            RealJvm jvm,
            Capture capture,
            Sampler sampler,
            Thinning thinning,
            OriginTable origins,
            @Nullable WeakHandles handles) {}

    /** Starts the trace; {@code thread} is the one to wake when there is work. */
    public Tracer(Subject subject, Parts parts, Thread thread, Consumer<TraceEvent> trace) {
        this.jvm = parts.jvm();
        this.capture = parts.capture();
        this.sampler = parts.sampler();
        this.thinning = parts.thinning();
        this.trace = trace;
        Collector collector = subject.flags().collector();
        reports = new ReportQueue(jvm.majorKind());
        notifications = jvm.listen(report -> {
            reports.add(report);
            LockSupport.unpark(thread);
        });
        followed = new Followed(jvm.clock(), parts.handles(), this::countedBytes, thread, subject.isMirrored());
        lastRead = followed.lastSweep();
        humongous = new HumongousCap(subject.flags());
        admissions = new Admissions(followed, parts.origins(), thinning, humongous);
        reader = new SweepReader(followed, thinning, collector, trace);
        merging = new Merging(followed, thinning.followsAll() ? CAP_FOR_ALL : CAP, trace);

        jvm.resetTotals();
        startBytes = capture.countedBytes();
        unofferedBytes = capture.unofferedBytes();
        Gauges heap = jvm.gauges();
        trace.accept(new Started(subject, heap, jvm.startupBytes()));
        resize(heap);
        sampler.open(followed);
    }

    /** Does what is due, and returns the nanoseconds until the next tick. */
    public long step() {
        sampler.check();
        boolean ticks = System.nanoTime() - nextTickNanos >= 0;
        // Read first: any collection before this count is then among the sweeps.
        long countedBytes = ticks ? countedBytes() : 0;
        Gauges heap = ticks ? jvm.gauges() : null;
        followed.sweepIfDue();
        Sweep lastAdmitted = followed.lastSweep();
        admissions.admit(lastRead.collections());
        readSweeps(lastAdmitted);
        merging.enforce(reader.announcedBelow());
        thinning.adjust(capture, edenBytes);
        // A tick waits a little for a collection's report, so that both heaps are shown on one side of it.
        long overdueNanos = System.nanoTime() - nextTickNanos;
        if (heap != null && (lastRead.next == null || overdueNanos > TICK_NANOS / 2)) {
            tick(countedBytes, heap);
        }
        return Math.max(TICK_NANOS / 50, nextTickNanos - System.nanoTime());
    }

    /** Brings the trace up to now, as when the JVM is about to end. */
    public void flush() {
        followed.sweepIfDue();
        // The reports of the last collections may still be on their way, and the trace cannot pass them.
        long last = followed.lastSweep().number;
        long startedNanos = System.nanoTime();
        for (step(); lastRead.number < last && System.nanoTime() - startedNanos < FLUSH_PATIENCE_NANOS; step()) {
            LockSupport.parkNanos(TICK_NANOS / 250);
        }
        reports.stopWaiting();
        nextTickNanos = System.nanoTime() - TICK_NANOS;
        step();
    }

    /** Sees the deaths that the latest collection found, if no other thread has. Any thread may call it. */
    public void sweep() {
        followed.sweepIfDue();
    }

    public TracerHealth health() {
        return new TracerHealth(
                admissions.admitted(), followed.rows.size(), merging.merged(), lastRead.number, reader.lateSweeps());
    }

    /** Frees the weak references and stops listening. */
    public void close() throws Exception {
        sampler.close();
        followed.close();
        notifications.close();
    }

    private long countedBytes() {
        return capture.countedBytes() - startBytes;
    }

    private void readSweeps(Sweep last) {
        while (lastRead.number < last.number) {
            Sweep from = lastRead;
            Sweep to = requireNonNull(from.next);
            List<GcReport> collections = reports.take(from, to);
            if (collections == null) {
                return;
            }
            lastRead = to;
            // Unlinked, or one sweep in the old generation would keep all later ones alive.
            from.next = null;
            reader.read(from, to, collections, millis(to.nanos), number -> admissions.announceLarge(number, trace));
            if (to.majors != from.majors || to.markingPauses != from.markingPauses) {
                humongous.reset();
            }
        }
    }

    private void tick(long countedBytes, Gauges heap) {
        nextTickNanos = System.nanoTime() + TICK_NANOS;
        long unoffered = capture.unofferedBytes();
        long dropped = sampler.droppedBytes();
        admissions.add(OriginSeen.AGENT, 0, Math.max(0, unoffered - unofferedBytes));
        if (dropped > droppedBytes) {
            admissions.add(OriginSeen.OTHER, 0, dropped - droppedBytes);
        }
        unofferedBytes = unoffered;
        sampler.setUnofferedBytes(unoffered);
        droppedBytes = dropped;
        admissions.announceLarge(lastRead.collections() + 1, trace);
        admissions.announceSizes(trace);
        Sweep unread = lastRead.next;
        trace.accept(new Tick(
                millis(System.nanoTime()),
                unread == null ? countedBytes : Math.min(countedBytes, unread.firstCountedBytes()),
                admissions.takeAllocations(),
                heap));
        resize(heap);
    }

    private void resize(Gauges heap) {
        Spaces capacity = heap.capacity();
        edenBytes = capacity == null ? jvm.flags().maxHeapBytes() / 4 : capacity.eden();
        sampler.setLargeBytes(LargeObjects.smallestBytes(jvm.flags(), edenBytes));
    }

    private long millis(long nanos) {
        return (nanos - startNanos) / 1_000_000;
    }
}
