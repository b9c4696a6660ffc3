package io.shadowheap.agent.jni;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** A JVMTI environment of the agent's own, made at first use. Needs {@link Jni#configure}. */
public final class Jvmti {
    private static final int GET_JAVA_VM = 219;
    private static final int GET_ENV = 6;
    private static final int VERSION_11 = 0x300B0000;
    private static final int FORCE_GARBAGE_COLLECTION = 107;

    private static @Nullable Pointer environment;

    private Jvmti() {}

    /** Runs a full collection that stops the world, whatever the flags say of {@code System.gc()}. */
    public static void forceFullCollection() {
        check(call(FORCE_GARBAGE_COLLECTION));
    }

    /** Calls a slot of JVMTI's function table, and returns its error code. */
    static int call(int slot, @Nullable Object... arguments) {
        return call(environment(), slot, arguments);
    }

    static void check(int error) {
        if (error != 0) {
            throw new IllegalStateException("JVMTI error " + error);
        }
    }

    static Pointer zeroed(int bytes) {
        Pointer block = new Pointer(Native.malloc(bytes));
        block.clear(bytes);
        return block;
    }

    private static synchronized Pointer environment() {
        if (environment == null) {
            Pointer result = zeroed(Long.BYTES);
            check(call(Jni.env(), GET_JAVA_VM, result));
            check(call(result.getPointer(0), GET_ENV, result, VERSION_11));
            environment = result.getPointer(0);
        }
        return environment;
    }

    /** Calls a slot of the function table that {@code self} points at. */
    private static int call(Pointer self, int slot, @Nullable Object... rest) {
        @Nullable Object[] arguments = new Object[rest.length + 1];
        arguments[0] = self;
        System.arraycopy(rest, 0, arguments, 1, rest.length);
        return Function.getFunction(self.getPointer(0).getPointer((long) slot * Long.BYTES))
                .invokeInt(arguments);
    }
}
