package io.shadowheap.agent.capture.sites;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/** The copy of {@link Hook} in {@code java.lang}. It can never be unloaded, so a later start finds and reuses it. */
final class InstalledHook {
    static final String NAME = "java.lang.ShadowheapHook";
    static final String INTERNAL_NAME = "java/lang/ShadowheapHook";

    private static final String TEMPLATE = "io/shadowheap/agent/capture/sites/Hook";
    private static final int FIRST_JAVA_WITH_CARRIERS = 19;
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private final Class<?> hook;

    InstalledHook(Instrumentation instrumentation) {
        Class<?> found = Class.forName(Object.class.getModule(), NAME);
        hook = found == null ? define(instrumentation) : found;
        if (get("sizes") == null) {
            set("sizes", instrumentation);
        }
    }

    /** Whether code of this loader can call the hook. A sandbox may pass on only the names that it knows. */
    static boolean isVisibleFrom(@Nullable ClassLoader loader) {
        try {
            return loader == null || Class.forName(NAME, false, loader).getClassLoader() == null;
        } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
            return false;
        }
    }

    long[] stripeTable() {
        return (long[]) Objects.requireNonNull(get("STRIPE_TABLE"));
    }

    boolean isConnected() {
        return get("sampler") != null;
    }

    void connect(ObjIntConsumer<Object> sampler, BiFunction<@Nullable ClassLoader, byte[], byte[]> rewriter) {
        set("sampler", sampler);
        set("hiddenClassRewriter", rewriter);
    }

    void disconnect() {
        set("sampler", null);
        set("hiddenClassRewriter", null);
    }

    private static Class<?> define(Instrumentation instrumentation) {
        Set<Module> reads = Set.of(Instrumentation.class.getModule());
        instrumentation.redefineModule(Object.class.getModule(), reads, Map.of(), Map.of(), Set.of(), Map.of());
        byte[] classFile = classFile();
        Class<?> hook = UNSAFE.defineClass(NAME, classFile, 0, classFile.length, null, null);
        UNSAFE.ensureClassInitialized(hook);
        return hook;
    }

    private static byte[] classFile() {
        byte[] renamed = withText(template(), TEMPLATE, INTERNAL_NAME);
        // Virtual threads count on their carrier's stripe: there are few carriers, and the hook never yields.
        return Runtime.version().feature() >= FIRST_JAVA_WITH_CARRIERS
                ? withText(renamed, "currentThread", "currentCarrierThread")
                : renamed;
    }

    private static byte[] template() {
        try (InputStream template = InstalledHook.class.getResourceAsStream("Hook.class")) {
            return template.readAllBytes();
        } catch (IOException e) {
            throw new IllegalStateException("cannot read the allocation hook from the agent's jar", e);
        }
    }

    private static byte[] withText(byte[] classFile, String old, String replacement) {
        int constant = new ClassFile(classFile).findText(old);
        ClassBuffer out = new ClassBuffer(classFile.length + replacement.length());
        out.copy(classFile, 0, constant);
        out.text(replacement);
        out.copy(classFile, constant + 2 + old.length(), classFile.length);
        return out.toArray();
    }

    private @Nullable Object get(String name) {
        Field field = field(name);
        return UNSAFE.getReferenceVolatile(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field));
    }

    private void set(String name, @Nullable Object value) {
        Field field = field(name);
        UNSAFE.putReferenceVolatile(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field), value);
    }

    private Field field(String name) {
        try {
            return hook.getDeclaredField(name);
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException("another version of shadowheap has left its hook in this JVM", e);
        }
    }
}
