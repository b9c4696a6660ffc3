package jdk.internal.misc;

import java.lang.reflect.Field;
import java.security.ProtectionDomain;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** The part of the JDK's class that the agent calls. It is for the compiler only, and stays out of the jar. */
@NullMarked
public final class Unsafe {
    private Unsafe() {}

    public static native Unsafe getUnsafe();

    public native int getInt(long address);

    public native long getLong(long address);

    public native void putLong(long address, long value);

    public native long getLong(Object base, long offset);

    public native long getLongVolatile(Object base, long offset);

    public native long getAndAddLong(Object base, long offset, long delta);

    public native boolean compareAndSetLong(Object base, long offset, long expected, long value);

    public native @Nullable Object getReference(Object base, long offset);

    public native @Nullable Object getReferenceVolatile(Object base, long offset);

    public native void putReferenceVolatile(Object base, long offset, @Nullable Object value);

    public native long objectFieldOffset(Class<?> owner, String name);

    public native Object staticFieldBase(Field field);

    public native long staticFieldOffset(Field field);

    public native boolean shouldBeInitialized(Class<?> type);

    public native void ensureClassInitialized(Class<?> type);

    public native Class<?> defineClass(
            String name,
            byte[] classFile,
            int offset,
            int length,
            @Nullable ClassLoader loader,
            @Nullable ProtectionDomain domain);
}
