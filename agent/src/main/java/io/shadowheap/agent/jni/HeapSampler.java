package io.shadowheap.agent.jni;

import static io.shadowheap.agent.jni.Jvmti.call;
import static io.shadowheap.agent.jni.Jvmti.check;
import static io.shadowheap.agent.jni.Jvmti.zeroed;

import com.sun.jna.JNIEnv;
import com.sun.jna.Pointer;
import java.util.Map;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/** The JVM's allocation sampler: JVMTI's SampledObjectAlloc event. One tool at a time can hold it. */
public final class HeapSampler {
    /** The interval of a JVM in which nobody has set one. */
    public static final int DEFAULT_INTERVAL_BYTES = 512 * 1024;

    private static final int NEW_LOCAL_REF = 25;

    private static final int SET_EVENT_NOTIFICATION_MODE = 1;
    private static final int SET_EVENT_CALLBACKS = 121;
    private static final int ADD_CAPABILITIES = 141;
    private static final int RELINQUISH_CAPABILITIES = 142;
    private static final int SET_HEAP_SAMPLING_INTERVAL = 155;
    private static final int ERROR_NOT_AVAILABLE = 98;

    private static final int EVENT = 86;
    private static final int CALLBACK_SLOT = 36;
    private static final int CAPABILITY_BIT = 43;
    private static final int CAPABILITIES_BYTES = 16;

    // The callback's arguments are jvmtiEnv, JNIEnv, thread, object, class and size.
    private static final int ARGUMENTS = 6;
    private static final int JNI_ENV_ARGUMENT = 1;
    private static final int OBJECT_ARGUMENT = 3;
    private static final int SIZE_ARGUMENT = 5;

    private static @Nullable HeapSampler instance;

    private final Unsafe memory = Unsafe.getUnsafe();
    private final Upcall callback = new Upcall(ARGUMENTS, (signature, result, arguments) -> deliver(arguments));
    private final Pointer capability = zeroed(CAPABILITIES_BYTES);
    private volatile @Nullable Listener listener;

    /** Hears of samples on the allocating thread. The JVM reports nothing that is allocated meanwhile. */
    @FunctionalInterface
    public interface Listener {
        /**
         * Takes an object whose constructor has yet to run.
         *
         * @param thread its JNIEnv; virtual threads share their carrier's
         */
        void sampled(long thread, Object object, long sizeBytes);
    }

    private HeapSampler() {
        Pointer env = Jni.env();
        Jni.bind(HeapSampler.class, env, Map.of("newLocalRef", NEW_LOCAL_REF));
        capability.setLong(0, 1L << CAPABILITY_BIT);
        int callbacksBytes = (CALLBACK_SLOT + 1) * Long.BYTES;
        Pointer callbacks = zeroed(callbacksBytes);
        callbacks.setLong((long) CALLBACK_SLOT * Long.BYTES, callback.address());
        check(call(SET_EVENT_CALLBACKS, callbacks, callbacksBytes));
    }

    /** Needs {@link Jni#configure}, and access to {@code jdk.internal.misc}. */
    public static synchronized HeapSampler get() {
        if (instance == null) {
            instance = new HeapSampler();
        }
        return instance;
    }

    /** The calling thread, as a listener is told it. */
    public static long currentThread() {
        return Pointer.nativeValue(Jni.env());
    }

    /** Takes the sampler, and says whether it was free. */
    public boolean acquire() {
        int error = call(ADD_CAPABILITIES, capability);
        if (error == ERROR_NOT_AVAILABLE) {
            return false;
        }
        check(error);
        return true;
    }

    public void start(Listener next) {
        listener = next;
        check(call(SET_EVENT_NOTIFICATION_MODE, 1, EVENT, null));
    }

    /** A thread goes by the new interval from its next sample on. */
    public void setIntervalBytes(int intervalBytes) {
        check(call(SET_HEAP_SAMPLING_INTERVAL, intervalBytes));
    }

    /** Leaves the sampler as the next tool expects to find it. */
    public void release() {
        listener = null;
        check(call(SET_EVENT_NOTIFICATION_MODE, 0, EVENT, null));
        setIntervalBytes(DEFAULT_INTERVAL_BYTES);
        check(call(RELINQUISH_CAPABILITIES, capability));
    }

    private void deliver(long arguments) {
        try {
            Listener current = listener;
            if (current != null) {
                long jniEnv = argument(arguments, JNI_ENV_ARGUMENT);
                Object object = newLocalRef(JNIEnv.CURRENT, argument(arguments, OBJECT_ARGUMENT));
                current.sampled(jniEnv, object, argument(arguments, SIZE_ARGUMENT));
            }
        } catch (Throwable ignored) {
            // Out of stack or heap, most likely. The sample is lost; the host must not hear of it.
        }
    }

    private long argument(long arguments, int index) {
        return memory.getLong(memory.getLong(arguments + (long) index * Long.BYTES));
    }

    private static native Object newLocalRef(JNIEnv env, long handle);
}
