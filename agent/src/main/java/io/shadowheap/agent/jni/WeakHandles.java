package io.shadowheap.agent.jni;

import com.sun.jna.JNIEnv;
import io.shadowheap.agent.support.JdkInternals;
import io.shadowheap.simulator.rules.Collector;
import java.lang.instrument.Instrumentation;
import java.lang.ref.Reference;
import java.util.Map;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * JNI weak global references. Unlike a WeakReference, which keeps its referent alive once it has itself
 * been promoted, they lie outside the heap and are cleared by the first collection that can.
 */
public final class WeakHandles {
    /** HotSpot marks a weak handle in its lowest bits. */
    private static final long WEAK_TAG = 1;

    private static boolean bound;

    private final @Nullable Unsafe memory;

    /** Throws a LinkageError or RuntimeException where native code cannot be loaded. */
    public WeakHandles(Instrumentation instrumentation, Collector collector) {
        bindOnce();
        JdkInternals.open(instrumentation, Object.class, "jdk.internal.misc");
        // The concurrent collectors keep coloured or stale pointers in their handles.
        memory = collector.isMirrored() && slotsAreReadable(Unsafe.getUnsafe()) ? Unsafe.getUnsafe() : null;
    }

    private static synchronized void bindOnce() {
        if (!bound) {
            Jni.bind(
                    WeakHandles.class,
                    Jni.env(),
                    Map.of("isSameObject", 24, "newWeakGlobalRef", 226, "deleteWeakGlobalRef", 227));
            bound = true;
        }
    }

    public long create(Object object) {
        return newWeakGlobalRef(JNIEnv.CURRENT, object);
    }

    /** Reading the handle's slot is some fifty times faster than asking through JNA. */
    public boolean isCleared(long handle) {
        return memory != null ? memory.getLong(handle - WEAK_TAG) == 0 : isSameObject(JNIEnv.CURRENT, handle, 0) != 0;
    }

    public void delete(long handle) {
        deleteWeakGlobalRef(JNIEnv.CURRENT, handle);
    }

    /** Tests that a handle is the tagged address of a slot that holds the object's address. */
    private static boolean slotsAreReadable(Unsafe unsafe) {
        Object[] objects = {unsafe, unsafe, new Object()};
        long[] slots = new long[objects.length];
        for (int i = 0; i < objects.length; i++) {
            long handle = newWeakGlobalRef(JNIEnv.CURRENT, objects[i]);
            try {
                slots[i] = handle % Long.BYTES == WEAK_TAG ? unsafe.getLong(handle - WEAK_TAG) : 0;
            } finally {
                deleteWeakGlobalRef(JNIEnv.CURRENT, handle);
                Reference.reachabilityFence(objects);
            }
        }
        return slots[0] != 0 && slots[0] == slots[1] && slots[2] != 0 && slots[2] != slots[0];
    }

    private static native long newWeakGlobalRef(JNIEnv env, Object object);

    private static native void deleteWeakGlobalRef(JNIEnv env, long handle);

    private static native byte isSameObject(JNIEnv env, long first, long second);
}
