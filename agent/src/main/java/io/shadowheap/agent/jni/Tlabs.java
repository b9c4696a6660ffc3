package io.shadowheap.agent.jni;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jdk.internal.misc.Unsafe;

/** Reads the calling thread's allocation buffer (TLAB), by the table of offsets that HotSpot exports for debuggers. */
public final class Tlabs {
    private static final String TLAB = "ThreadLocalAllocBuffer";

    private final Unsafe memory = Unsafe.getUnsafe();
    // From a thread's JNIEnv, which lies within the same structure as its TLAB.
    private final long startOffset;
    private final long topOffset;
    private final long refillsOffset;

    private Tlabs(long startOffset, long topOffset, long refillsOffset) {
        this.startOffset = startOffset;
        this.topOffset = topOffset;
        this.refillsOffset = refillsOffset;
    }

    /** Empty on a JVM that exports no such table. Call it on a platform thread. */
    public static Optional<Tlabs> find() {
        Map<String, Long> offsets;
        try {
            offsets = offsets(Platform.isWindows() ? NativeLibrary.getInstance("jvm") : Jni.javaLibrary(Map.of()));
        } catch (UnsatisfiedLinkError noTable) {
            return Optional.empty();
        }
        Unsafe memory = Unsafe.getUnsafe();
        long thread = memory.getLong(Thread.currentThread(), memory.objectFieldOffset(Thread.class, "eetop"));
        Long tlab = offsets.get("_tlab");
        Long start = offsets.get("_start");
        Long top = offsets.get("_top");
        Long refills = offsets.get("_number_of_refills");
        if (thread == 0 || tlab == null || start == null || top == null || refills == null) {
            return Optional.empty();
        }
        long base = thread + tlab - Pointer.nativeValue(Jni.env());
        return Optional.of(new Tlabs(base + start, base + top, base + refills));
    }

    /** Whether the object just allocated is the first in this thread's first TLAB since the last collection. */
    public boolean isFirstSinceCollection(long jniEnv, long sizeBytes) {
        return memory.getInt(jniEnv + refillsOffset) == 1
                && memory.getLong(jniEnv + topOffset) - memory.getLong(jniEnv + startOffset) == sizeBytes;
    }

    /** The fields of Thread and of its TLAB. */
    private static Map<String, Long> offsets(NativeLibrary jvm) {
        long stride = word(jvm, "gHotSpotVMStructEntryArrayStride");
        long typeName = word(jvm, "gHotSpotVMStructEntryTypeNameOffset");
        long fieldName = word(jvm, "gHotSpotVMStructEntryFieldNameOffset");
        long offset = word(jvm, "gHotSpotVMStructEntryOffsetOffset");
        Map<String, Long> offsets = new HashMap<>();
        Pointer table = new Pointer(word(jvm, "gHotSpotVMStructs"));
        for (long entry = 0; table.getLong(entry + typeName) != 0; entry += stride) {
            String type = table.getPointer(entry + typeName).getString(0);
            if (type.equals(TLAB) || type.equals("Thread")) {
                offsets.put(table.getPointer(entry + fieldName).getString(0), table.getLong(entry + offset));
            }
        }
        return offsets;
    }

    private static long word(NativeLibrary jvm, String symbol) {
        return jvm.getGlobalVariableAddress(symbol).getLong(0);
    }
}
