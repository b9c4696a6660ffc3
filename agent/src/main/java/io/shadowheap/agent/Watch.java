package io.shadowheap.agent;

import static java.util.Objects.requireNonNull;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.control.CallingCard;
import io.shadowheap.agent.control.Refusal;
import io.shadowheap.agent.jni.Jni;
import io.shadowheap.agent.jni.WeakHandles;
import io.shadowheap.agent.jvm.AllocatedBytes;
import io.shadowheap.agent.jvm.RealJvm;
import io.shadowheap.agent.lifetimes.Tracer;
import io.shadowheap.agent.listener.WebServer;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.options.CaptureKind;
import io.shadowheap.agent.probe.Prober;
import io.shadowheap.agent.probe.Schedule;
import io.shadowheap.agent.recording.Recorder;
import io.shadowheap.agent.stacks.OriginTable;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.FullHeap;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import java.lang.instrument.Instrumentation;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One spell of watching a JVM: the parts, wired together, and the thread that drives them. */
final class Watch {
    private static final long OUT_OF_MEMORY_REST_NANOS = 100_000_000;
    private static final long EXIT_PATIENCE_MILLIS = 3000;
    private static final long STOP_PATIENCE_MILLIS = 50_000;

    private final Notices notices;
    private final SelfCheck selfCheck;
    private final LiveView view;
    /** Other processes tell by this name that the JVM is watched. */
    private final Thread thread = AgentThreads.create("tracer", this::run);
    /** Closed last to first. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private @Nullable WebServer web;
    private @Nullable Tracer tracer;

    private @Nullable Prober prober;
    private @Nullable URI url;
    private String greeting = "";
    private String farewell = "";
    private volatile boolean running = true;
    private volatile boolean exiting;
    private boolean records;

    private Watch(Notices notices) {
        this.notices = notices;
        this.selfCheck = new SelfCheck(notices);
        this.view = new LiveView(selfCheck::health);
    }

    /** Starts everything or, if it throws, nothing. */
    static Watch start(AgentOptions options, Instrumentation instrumentation, boolean attached, Notices notices)
            throws Exception {
        if (FullHeap.isNear()) {
            throw new Refusal("the heap is nearly full, and loading the agent could break the application; try again");
        }

        Watch watch = new Watch(notices);
        try {
            watch.open(options, instrumentation, attached);
            watch.thread.start();
            return watch;
        } catch (Throwable e) {
            watch.release();
            throw e;
        }
    }

    private void open(AgentOptions options, Instrumentation instrumentation, boolean attached) throws Exception {
        AllocatedBytes allocated = new AllocatedBytes();
        // A class costs less to hook as it loads than afterwards, and the other parts load a thousand.
        boolean hooksFirst = !attached && options.capture() == CaptureKind.SITES;
        Intake early = hooksFirst ? adopt(Intake.startSites(options, instrumentation, notices)) : null;
        Thread warmUp = JdkWarmUp.start();
        web = WebServer.start(options, view, notices);
        parts.push(web);
        parts.push(view::abandon);
        RealJvm jvm = new RealJvm(instrumentation, allocated);
        Collector collector = jvm.flags().collector();
        view.openWhatIfHeaps(options.whatIf(), jvm.flags());
        Jni.configure(options.tmpdir());
        // Epsilon frees nothing, so there is no death to see.
        WeakHandles handles = collector == Collector.EPSILON ? null : weakHandles(instrumentation, collector);
        Recorder recorder =
                options.record() == null ? null : Recorder.start(options.record(), options.recordMaxBytes(), notices);
        if (recorder != null) {
            parts.push(recorder);
        }
        Consumer<TraceEvent> trace = recorder == null ? view : recorder.andThen(view);
        OriginTable origins = new OriginTable(instrumentation, trace);
        boolean seesLifetimes = handles != null || collector == Collector.EPSILON;
        Intake intake =
                early != null ? early : adopt(Intake.start(options, instrumentation, origins, seesLifetimes, notices));
        Capture started = intake.capture();

        Subject subject = new Subject(
                options.application(),
                ProcessHandle.current().pid(),
                System.getProperty("java.version"),
                jvm.flags(),
                intake.name(),
                attached,
                seesLifetimes,
                System.currentTimeMillis());
        if (subject.missesRunningMethods()) {
            notices.warn("capture=sites does not see methods that were already running, so figures may be too low and"
                    + " no drift is reported; capture=jvm sees them");
        }
        Tracer.Parts joined = new Tracer.Parts(jvm, started, intake.sampler(), intake.thinning(), origins, handles);
        selfCheck.watch(joined);
        tracer = new Tracer(subject, joined, thread, trace);
        parts.push(tracer::close);
        records = options.record() != null;
        if (subject.isMirrored()) {
            prober = new Prober(jvm.clock(), tracer::sweep);
            parts.push(prober);
        }
        if (options.probe() != null) {
            prober().start(new Schedule(Schedule.DEFAULT_COUNT, options.probe()), notices);
        }
        url = web.url();
        if (url != null) {
            parts.push(CallingCard.leave(options.tmpdir(), url));
        }
        farewell = "stopped watching " + subject.application()
                + (recorder == null ? "" : "; the recording is " + recorder.path());
        greeting = "watching " + subject.application() + (url == null ? "" : " at " + url)
                + (recorder == null ? "" : " and recording to " + recorder.path())
                + (options.probe() == null
                        ? ""
                        : "; " + Schedule.DEFAULT_COUNT + " probes will each pause it for a full GC")
                + (collector.isMirrored()
                        ? ""
                        : " with no mirror under " + collector.title() + ": only allocation and live bytes by site");
        warmUp.join();
    }

    private Intake adopt(Intake intake) {
        parts.push(() -> {
            // Restoring classes takes a while, and is of no use to a JVM that is ending.
            if (!exiting) {
                intake.capture().close();
            }
        });
        return intake;
    }

    private @Nullable WeakHandles weakHandles(Instrumentation instrumentation, Collector collector) {
        if (RealJvm.checksJni()) {
            notices.warn(
                    "lifetimes, the mirror and capture=jvm are off, since the JVM would print a warning on stdout for"
                            + " each sample; run without -Xcheck:jni");
            return null;
        }
        try {
            return new WeakHandles(instrumentation, collector);
        } catch (LinkageError | RuntimeException e) {
            notices.warn("lifetimes, the mirror and capture=jvm are off, since native code could not be loaded (" + e
                    + "); allow it with --enable-native-access=ALL-UNNAMED, or name a writable directory that is"
                    + " not noexec with tmpdir=<directory>");
            return null;
        }
    }

    Prober prober() {
        if (prober == null) {
            throw new BadOptionException(
                    "probe needs a mirror to teach, and this JVM has none; use Serial, Parallel or G1");
        }
        return prober;
    }

    String greeting() {
        return greeting;
    }

    /** Null with {@code port=off}. */
    @Nullable
    URI url() {
        return url;
    }

    /** Gives back all that it took from a JVM that goes on, and returns a line that says so. */
    String stop() throws InterruptedException {
        running = false;
        LockSupport.unpark(thread);
        thread.join(STOP_PATIENCE_MILLIS);
        if (thread.isAlive()) {
            // Waiting on would keep the JVM's attach thread from other tools.
            throw new Refusal("the agent is still leaving; shadowheap ps shows when it has");
        }
        notices.say(farewell);
        return farewell;
    }

    boolean isRunning() {
        return thread.isAlive();
    }

    /** Ends quickly for the JVM's exit, which would otherwise wait 300 ms for threads blocked on sockets. */
    void finish() {
        exiting = true;
        running = false;
        LockSupport.unpark(thread);
        if (records) {
            AgentThreads.join(thread, EXIT_PATIENCE_MILLIS);
        } else {
            view.abandon();
            requireNonNull(web).close(EXIT_PATIENCE_MILLIS);
        }
    }

    private void run() {
        try {
            while (running) {
                LockSupport.parkNanos(step(requireNonNull(tracer)));
            }
            if (records) {
                requireNonNull(tracer).flush();
            }
        } catch (Throwable e) {
            notices.warn("the agent failed and has switched itself off; the application goes on: " + e);
        } finally {
            // Thread.stop interrupts as well, which would cut short each wait for a part's thread.
            Thread.interrupted();
            release();
        }
    }

    private long step(Tracer driven) {
        try {
            long restNanos = driven.step();
            selfCheck.update(driven.health());
            return restNanos;
        } catch (VirtualMachineError e) {
            if (!FullHeap.caused(e)) {
                throw e;
            }
            return OUT_OF_MEMORY_REST_NANOS;
        }
    }

    private void release() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Throwable e) {
                notices.warn("a part of the agent could not be stopped: " + e);
            }
        }
    }
}
