package io.shadowheap.agent.jni;

import com.sun.jna.Native;
import com.sun.jna.Pointer;

/**
 * A C function that calls Java, for the JVM's life: a thread may be on its way in at any time, so it is never freed.
 *
 * <p>This is JNA's bare closure. Its usual callbacks box each argument, and at the end of a thread's stack they print
 * the StackOverflowError and ask the host's class loader for JNA.
 */
final class Upcall {
    private static final int DEFAULT_ABI = 0;
    private static final short FFI_VOID = 0;
    private static final short FFI_SINT64 = 12;

    /** The closure holds it only weakly. */
    @SuppressWarnings("unused")
    private final Native.ffi_callback target;

    private final long address;

    /** For a function that takes this many 64-bit arguments and returns nothing. */
    Upcall(int arguments, Native.ffi_callback target) {
        this.target = target;
        long word = ffiType(FFI_SINT64);
        Pointer types = new Pointer(Native.malloc((long) arguments * Long.BYTES));
        for (int i = 0; i < arguments; i++) {
            types.setLong((long) i * Long.BYTES, word);
        }
        long signature = Native.ffi_prep_cif(DEFAULT_ABI, arguments, ffiType(FFI_VOID), Pointer.nativeValue(types));
        address = new Pointer(Native.ffi_prep_closure(signature, target)).getLong(0);
    }

    long address() {
        return address;
    }

    /** libffi's {@code ffi_type}: size, alignment, code and elements. */
    private static long ffiType(short code) {
        Pointer type = new Pointer(Native.malloc(3L * Long.BYTES));
        type.setLong(0, Long.BYTES);
        type.setShort(8, (short) Long.BYTES);
        type.setShort(10, code);
        type.setLong(16, 0);
        return Pointer.nativeValue(type);
    }
}
