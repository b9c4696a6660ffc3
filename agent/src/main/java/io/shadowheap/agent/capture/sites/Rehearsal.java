package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.capture.SampleSink;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.objectweb.asm.ClassReader;

/**
 * Loads all that the slow path and the transformer use, before either is live. Loading from inside the slow path would
 * recurse, and from inside the transformer it can end in a ClassCircularityError, which the JVM remembers for good.
 */
final class Rehearsal implements SampleSink {
    /** What the rewriter names, even on its rare paths. */
    private static final List<Class<?>> REWRITER_NEEDS = List.of(
            Allocators.class,
            ClassFile.class,
            ClassRewriter.class,
            Code.class,
            CodeWriter.class,
            FrameWriter.class,
            HookCall.class,
            HookConstants.class,
            Insertions.class,
            Callees.class,
            Vocabulary.class,
            NewTracker.class,
            ClassBuffer.class,
            SiteFinder.class,
            Skip.class,
            StackEffect.class,
            ClassReader.class,
            StandardCharsets.class,
            Arrays.class,
            AtomicLong.class,
            Class.class,
            HashMap.class,
            Map.class,
            Math.class,
            Objects.class,
            String.class,
            System.class,
            ArrayIndexOutOfBoundsException.class,
            ClassNotFoundException.class,
            IllegalArgumentException.class,
            LinkageError.class,
            NegativeArraySizeException.class,
            RuntimeException.class,
            StringIndexOutOfBoundsException.class,
            VirtualMachineError.class);

    private Rehearsal() {}

    static void run(Instrumentation instrumentation) {
        long[] table = new long[Hook.LONGS_PER_STRIPE];
        SlowPath slowPath = new SlowPath(table, instrumentation, new GuardedSink(new Rehearsal()));
        for (long intervalBytes : new long[] {Capture.EVERY_OBJECT, 1}) {
            slowPath.setIntervalBytes(intervalBytes);
            slowPath.accept(table, Hook.STRIPES);
            slowPath.accept(table, Hook.STRIPES);
        }
        slowPath.countedBytes();
        for (Class<?> needed : REWRITER_NEEDS) {
            initialize(needed.getName());
        }
    }

    @Override
    public void offer(Object object, long sizeBytes, double weightBytes) {}

    private static void initialize(String name) {
        try {
            Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the agent's jar lacks " + name, e);
        }
    }
}
