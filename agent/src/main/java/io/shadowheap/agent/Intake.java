package io.shadowheap.agent;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.capture.jvm.JvmCapture;
import io.shadowheap.agent.capture.sites.SitesCapture;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.options.CaptureKind;
import io.shadowheap.agent.sampling.Budget;
import io.shadowheap.agent.sampling.Sampler;
import io.shadowheap.agent.sampling.Thinning;
import io.shadowheap.agent.stacks.OriginTable;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.support.Words;
import java.lang.instrument.Instrumentation;
import java.util.Objects;
import java.util.Optional;

/** A running capture and what takes its samples. Its kind may differ from the one asked for. */
record Intake(CaptureKind kind, Capture capture, Sampler sampler, Thinning thinning) {
    private static final long FIRST_INTERVAL_BYTES = 32 * 1024;

    static Intake start(
            AgentOptions options,
            Instrumentation instrumentation,
            OriginTable origins,
            boolean mayBeNative,
            Notices notices) {
        Optional<Intake> jvm = options.capture() == CaptureKind.JVM && mayBeNative
                ? startJvm(options, instrumentation, origins, notices)
                : Optional.empty();
        return jvm.orElseGet(() -> startSites(options, instrumentation, notices));
    }

    /** As the option spells it. */
    String name() {
        return Words.of(kind);
    }

    private static Optional<Intake> startJvm(
            AgentOptions options, Instrumentation instrumentation, OriginTable origins, Notices notices) {
        Thinning thinning = new Thinning(options.sampleBytes(), options.probe() == null ? Budget.JVM : Budget.PROBING);
        Sampler sampler = new Sampler(thinning);
        Optional<Capture> capture;
        try {
            capture = JvmCapture.start(instrumentation, sampler, origins::sampleBytes, firstIntervalBytes(options));
        } catch (LinkageError | RuntimeException e) {
            notices.warn("the JVM's allocation sampler cannot be used, so capture=sites runs instead: " + e);
            return Optional.empty();
        }
        if (capture.isEmpty()) {
            notices.warn("another tool holds the JVM's allocation sampler, so capture=sites runs instead;"
                    + " stop the other tool's allocation profiling to use capture=jvm");
        }
        return capture.map(started -> new Intake(CaptureKind.JVM, started, sampler, thinning));
    }

    static Intake startSites(AgentOptions options, Instrumentation instrumentation, Notices notices) {
        Thinning thinning = new Thinning(options.sampleBytes(), Budget.SITES);
        Sampler sampler = new Sampler(thinning);
        Capture capture = SitesCapture.start(instrumentation, sampler, firstIntervalBytes(options), notices);
        return new Intake(CaptureKind.SITES, capture, sampler, thinning);
    }

    private static long firstIntervalBytes(AgentOptions options) {
        return Objects.requireNonNullElse(options.sampleBytes(), FIRST_INTERVAL_BYTES);
    }
}
