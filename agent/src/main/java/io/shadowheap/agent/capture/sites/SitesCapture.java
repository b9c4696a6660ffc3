package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.capture.SampleSink;
import io.shadowheap.agent.support.JdkInternals;
import io.shadowheap.agent.support.Notices;
import java.lang.instrument.Instrumentation;
import java.util.Map;

/** Counts every allocation through hooks in all classes, and offers a Poisson sample of the objects. */
public final class SitesCapture implements Capture {
    private static final long CHEAP_INTERVAL_BYTES = 16L << 10;

    private final Instrumentation instrumentation;
    private final Notices notices;
    private final InstalledHook hook;
    private final GuardedSink sink;
    private final SlowPath slowPath;
    private final RewriteTally tally = new RewriteTally();
    private final SitesTransformer transformer;
    private final NameKeeper nameKeeper = new NameKeeper();
    private final PoolKeeper poolKeeper = new PoolKeeper();
    private final LoadedClasses loadedClasses;

    private SitesCapture(Instrumentation instrumentation, SampleSink sink, Notices notices) {
        this.instrumentation = instrumentation;
        this.notices = notices;
        hook = new InstalledHook(instrumentation);
        if (hook.isConnected()) {
            throw new IllegalStateException("the allocation hook is in use by another shadowheap in this JVM");
        }
        this.sink = new GuardedSink(sink);
        slowPath = new SlowPath(hook.stripeTable(), instrumentation, this.sink);
        transformer = new SitesTransformer(tally, slowPath);
        loadedClasses = new LoadedClasses(instrumentation, tally);
    }

    /**
     * Hooks the classes that are loaded, and all that load later. The sink is called from anywhere, class loading and
     * the virtual-thread scheduler included, so it must have loaded what it needs and must never wait.
     */
    public static SitesCapture start(
            Instrumentation instrumentation, SampleSink sink, long intervalBytes, Notices notices) {
        JdkInternals.open(instrumentation, Object.class, "jdk.internal.misc");
        SitesCapture capture = new SitesCapture(instrumentation, sink, notices);
        capture.setIntervalBytes(intervalBytes);
        Rehearsal.run(instrumentation);
        try {
            capture.hookClasses();
        } catch (RuntimeException | Error e) {
            capture.close();
            throw e;
        }
        return capture;
    }

    private void hookClasses() {
        hook.connect(slowPath, transformer);
        instrumentation.addTransformer(poolKeeper, true);
        if (NameKeeper.IS_NEEDED) {
            instrumentation.addTransformer(nameKeeper, true);
        }
        instrumentation.addTransformer(transformer, true);
        loadedClasses.hook();
        if (tally.count(Skip.UNREADABLE_CLASS) > 0) {
            notices.warn("some loaded classes are newer than this shadowheap can read, so their allocations are not"
                    + " counted; use capture=jvm or a newer shadowheap");
        }
    }

    @Override
    public long countedBytes() {
        return slowPath.countedBytes();
    }

    @Override
    public long unofferedBytes() {
        return sink.unofferedBytes();
    }

    @Override
    public void setIntervalBytes(long intervalBytes) {
        slowPath.setIntervalBytes(intervalBytes);
    }

    @Override
    public long cheapIntervalBytes() {
        return CHEAP_INTERVAL_BYTES;
    }

    @Override
    public long classesRewritten() {
        return tally.classesRewritten();
    }

    @Override
    public Map<String, Long> skipped() {
        return tally.skipped();
    }

    @Override
    public void close() {
        if (instrumentation.removeTransformer(transformer)) {
            hook.disconnect();
            try {
                loadedClasses.restore();
            } finally {
                instrumentation.removeTransformer(nameKeeper);
                instrumentation.removeTransformer(poolKeeper);
            }
        }
    }
}
