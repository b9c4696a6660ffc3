package io.shadowheap.agent.capture.sites;

import jdk.internal.misc.Unsafe;

/** Atomic access to a plain array. A VarHandle would allocate when first linked, and so re-enter the hook. */
final class AtomicLongs {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    /** The JDK's own constant changed its type in Java 25, as did the method behind it. */
    private static final long BASE_OFFSET = baseOffset();

    private AtomicLongs() {}

    static long get(long[] array, int index) {
        return UNSAFE.getLongVolatile(array, offset(index));
    }

    static long getAndAdd(long[] array, int index, long delta) {
        return UNSAFE.getAndAddLong(array, offset(index), delta);
    }

    static boolean compareAndSet(long[] array, int index, long expected, long value) {
        return UNSAFE.compareAndSetLong(array, offset(index), expected, value);
    }

    private static long offset(int index) {
        return BASE_OFFSET + (long) index * Long.BYTES;
    }

    private static long baseOffset() {
        try {
            return Unsafe.class.getField("ARRAY_LONG_BASE_OFFSET").getLong(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JVM does not say where an array's elements start", e);
        }
    }
}
