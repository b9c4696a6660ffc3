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

    private static final int FROM_REFLECTED_METHOD = 7;
    private static final int CALL_VOID_METHOD_A = 63;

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
    private static final int THREAD_ARGUMENT = 2;
    private static final int OBJECT_ARGUMENT = 3;
    private static final int SIZE_ARGUMENT = 5;

    private static @Nullable HeapSampler instance;

    private final Unsafe memory = Unsafe.getUnsafe();
    private final Upcall callback = new Upcall(ARGUMENTS, (signature, result, arguments) -> deliver(arguments));
    private final Pointer capability = zeroed(CAPABILITIES_BYTES);
    private final long hearMethod;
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
        Jni.bind(
                HeapSampler.class,
                env,
                Map.of("fromReflectedMethod", FROM_REFLECTED_METHOD, "callVoidMethodA", CALL_VOID_METHOD_A));
        try {
            hearMethod = fromReflectedMethod(
                    JNIEnv.CURRENT, HeapSampler.class.getDeclaredMethod("hear", long.class, Object.class, long.class));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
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

    /**
     * A native thread that is attaching has no Thread yet, and compiled code that asks for it crashes the JVM. C2 moves
     * that question ahead of any check, so the listener is called through JNI, which is never inlined.
     */
    private void deliver(long arguments) {
        try {
            if (argument(arguments, THREAD_ARGUMENT) != 0) {
                // libffi has no more use for its array, so that becomes JNI's array of values.
                memory.putLong(arguments, argument(arguments, JNI_ENV_ARGUMENT));
                memory.putLong(arguments + Long.BYTES, argument(arguments, OBJECT_ARGUMENT));
                memory.putLong(arguments + 2L * Long.BYTES, argument(arguments, SIZE_ARGUMENT));
                callVoidMethodA(JNIEnv.CURRENT, this, hearMethod, arguments);
            }
        } catch (Throwable ignored) {
            // Out of stack or heap, most likely. The sample is lost; the host must not hear of it.
        }
    }

    @SuppressWarnings("unused") // JNI calls it.
    private void hear(long jniEnv, Object object, long sizeBytes) {
        Listener current = listener;
        if (current != null) {
            current.sampled(jniEnv, object, sizeBytes);
        }
    }

    private long argument(long arguments, int index) {
        return memory.getLong(memory.getLong(arguments + (long) index * Long.BYTES));
    }

    private static native long fromReflectedMethod(JNIEnv env, Object method);

    private static native void callVoidMethodA(JNIEnv env, Object receiver, long method, long values);
}
