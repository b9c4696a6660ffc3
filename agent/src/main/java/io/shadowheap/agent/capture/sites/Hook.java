package io.shadowheap.agent.capture.sites;

import java.lang.instrument.Instrumentation;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import jdk.internal.misc.Unsafe;
import jdk.internal.vm.annotation.DontInline;
import jdk.internal.vm.annotation.Hidden;
import jdk.internal.vm.annotation.Stable;
import org.jspecify.annotations.Nullable;

/**
 * What rewritten code calls. This class is a template that never runs: {@link InstalledHook} defines a copy in
 * {@code java.lang}, where every loader sees it and the JVM heeds its annotations. So it may name only JDK types.
 */
@SuppressWarnings("ReferenceEquality") // The host's equals must never run here.
public final class Hook {
    static final int STRIPES = 512;

    /** Two cache lines. */
    static final int LONGS_PER_STRIPE = 16;

    private static final int HIDDEN_CLASS_FLAG = 2;
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final long THREAD_ID = UNSAFE.objectFieldOffset(Thread.class, "tid");
    private static final long BACKTRACE = UNSAFE.objectFieldOffset(Throwable.class, "backtrace");

    /** A stripe starts with its countdown: the owning thread's id above, the bytes left until a sample below. */
    static final long[] STRIPE_TABLE = new long[STRIPES * LONGS_PER_STRIPE];

    @Stable
    @SuppressWarnings("NullAway.Init") // Set before any class is rewritten.
    static Instrumentation sizes;

    static volatile @Nullable ObjIntConsumer<Object> sampler;
    static volatile @Nullable BiFunction<@Nullable ClassLoader, byte[], byte[]> hiddenClassRewriter;

    private Hook() {}

    /**
     * Counts one new object, unless it is a throwable: those count themselves. C2 inlines this where it is hot, and
     * there folds the size and the first two tests.
     *
     * <p>C1 must never inline this, so it is not forced and stays above C1's limit of 35 bytes. C1's getObjectSize
     * has branches that its register allocator does not see: inlined into a busy method, it corrupts that method's
     * locals.
     */
    @Hidden
    public static void count(@Nullable Object object) {
        if (object == null || object instanceof Throwable) {
            return;
        }
        long sizeBytes = sizes.getObjectSize(object);
        int threadId = (int) UNSAFE.getLong(Thread.currentThread(), THREAD_ID);
        int stripe = (threadId & (STRIPES - 1)) * LONGS_PER_STRIPE;
        long countdown = STRIPE_TABLE[stripe] - sizeBytes;
        // A countdown that runs out borrows from the id, so one branch tests both.
        if ((int) (countdown >>> Integer.SIZE) == threadId) {
            STRIPE_TABLE[stripe] = countdown;
        } else {
            countSlowly(object);
        }
    }

    @Hidden
    public static void countBacktrace(Throwable filled) {
        countTree(UNSAFE.getReference(filled, BACKTRACE));
    }

    @Hidden
    public static void countUnlessReused(Object result, @Nullable Object buffer) {
        if (result != buffer) {
            count(result);
        }
    }

    /** Counts an array that the JVM made together with its elements. */
    @Hidden
    public static void countTree(@Nullable Object root) {
        // A backtrace points at the classes of its frames, and repeats its first element as a marker.
        if (root == null || root instanceof Class) {
            return;
        }
        count(root);
        if (root instanceof Object[] elements) {
            for (int i = 0; i < elements.length; i++) {
                if (i == 0 || elements[i] != elements[0]) {
                    countTree(elements[i]);
                }
            }
        }
    }

    /** The JVM shows no hidden class to a transformer, yet {@code X::new} and string concatenation allocate in them. */
    @Hidden
    public static byte[] beforeDefining(@Nullable ClassLoader loader, byte[] classFile, int flags) {
        BiFunction<@Nullable ClassLoader, byte[], byte[]> rewriter = hiddenClassRewriter;
        return rewriter == null || (flags & HIDDEN_CLASS_FLAG) == 0 ? classFile : rewriter.apply(loader, classFile);
    }

    /** Counts any object. */
    @DontInline
    @Hidden
    public static void countSlowly(Object object) {
        ObjIntConsumer<Object> current = sampler;
        if (current != null) {
            try {
                current.accept(object, (int) UNSAFE.getLong(Thread.currentThread(), THREAD_ID));
            } catch (Throwable ignored) {
                // Out of stack or heap, most likely. The sample is lost; the host must not hear of it.
            }
        }
    }
}
