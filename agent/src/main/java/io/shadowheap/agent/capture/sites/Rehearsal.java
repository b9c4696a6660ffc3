package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.capture.Capture;
import io.shadowheap.agent.capture.SampleSink;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Loads all that the slow path and the transformer use, before either is live. Loading from inside the slow path would
 * recurse, and from inside the transformer it can end in a ClassCircularityError, which the JVM remembers for good.
 */
final class Rehearsal implements SampleSink {
    private static final String ASM_CLASSES = "AnnotationVisitor AnnotationWriter Attribute Attribute$Set ByteVector"
            + " ClassTooLargeException ConstantDynamic Context CurrentFrame Edge FieldVisitor FieldWriter Frame Handle"
            + " Handler Label MethodTooLargeException MethodWriter ModuleVisitor ModuleWriter Opcodes"
            + " RecordComponentVisitor RecordComponentWriter Symbol SymbolTable SymbolTable$Entry"
            + " SymbolTable$LabelEntry Type TypePath TypeReference";

    private Rehearsal() {}

    static void run(Instrumentation instrumentation) {
        long[] table = new long[Hook.LONGS_PER_STRIPE];
        Sampler sampler = new Sampler(table, instrumentation, new GuardedSink(new Rehearsal()));
        for (long intervalBytes : new long[] {Capture.EVERY_OBJECT, 1}) {
            sampler.setIntervalBytes(intervalBytes);
            sampler.accept(table, Hook.STRIPES);
            sampler.accept(table, Hook.STRIPES);
        }
        sampler.countedBytes();
        for (String name : ASM_CLASSES.split(" ")) {
            initialize("org.objectweb.asm.".concat(name));
        }
        List<Class<?>> classes = List.of(
                Allocators.class,
                ClassOutline.class,
                ClassRewriter.class,
                JdkPatch.class,
                SiteHooker.class,
                Skip.class,
                ArrayList.class,
                HashMap.class,
                Map.class,
                Double.class,
                Float.class,
                Long.class,
                ArrayIndexOutOfBoundsException.class,
                ClassNotFoundException.class,
                IllegalArgumentException.class,
                NegativeArraySizeException.class,
                StringIndexOutOfBoundsException.class);
        for (Class<?> needed : classes) {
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
