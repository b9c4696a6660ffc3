package io.shadowheap.agent.attach;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;

/** Runs in a host, as another tool that wants the JVM's allocation sampler. */
public final class OtherProfiler {
    private static final int GET_ENV = 6;
    private static final int JVMTI_11 = 0x300B0000;
    private static final int DISPOSE_ENVIRONMENT = 126;
    private static final int ADD_CAPABILITIES = 141;
    private static final int SAMPLER_BIT = 43;

    private OtherProfiler() {}

    public static String answer() {
        var found = new PointerByReference();
        NativeLibrary.getProcess().getFunction("JNI_GetCreatedJavaVMs").invokeInt(new Object[] {found, 1, null});
        Pointer vm = found.getValue();
        slot(vm, GET_ENV).invokeInt(new Object[] {vm, found, JVMTI_11});
        Pointer jvmti = found.getValue();
        try (Memory capabilities = new Memory(16)) {
            capabilities.clear();
            capabilities.setLong(0, 1L << SAMPLER_BIT);
            int error = slot(jvmti, ADD_CAPABILITIES).invokeInt(new Object[] {jvmti, capabilities});
            slot(jvmti, DISPOSE_ENVIRONMENT).invokeInt(new Object[] {jvmti});
            return error == 0 ? "free" : "taken";
        }
    }

    private static Function slot(Pointer table, int index) {
        return Function.getFunction(table.getPointer(0).getPointer((long) index * Long.BYTES));
    }
}
