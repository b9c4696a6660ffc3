package io.shadowheap.agent.jni;

import static java.util.Objects.requireNonNull;

import com.sun.jna.JNIEnv;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import com.sun.jna.SymbolProvider;
import io.shadowheap.agent.isolation.PrivateProperties;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds Java's native methods to the function tables of JNI and JVMTI. */
public final class Jni {
    private static final Map<String, Object> ALLOW_OBJECTS = Map.of(Library.OPTION_ALLOW_OBJECTS, true);

    private Jni() {}

    /** Sets JNA up; call it before anything that uses JNA. */
    public static void configure(@Nullable Path tmpdir) {
        // Without this JNA would start a process, ldconfig, to learn where libraries are.
        PrivateProperties.setProperty("jna.platform.library.path", "");
        // Unset, JNA would append it to a log message as null: see javaLibrary.
        PrivateProperties.setProperty("jna.library.path", "");
        // JNA's own choice is a cache in the user's home, which it would create and leave behind.
        PrivateProperties.setProperty(
                "jna.tmpdir", tmpdir == null ? System.getProperty("java.io.tmpdir") : tmpdir.toString());
    }

    /** The calling thread's JNIEnv. The JVM cannot be asked for it during premain, but memmove returns its argument. */
    public static Pointer env() {
        if (Native.POINTER_SIZE != Long.BYTES) {
            throw new UnsupportedOperationException("this is a 32-bit JVM");
        }
        Object[] nothingToMove = {JNIEnv.CURRENT, JNIEnv.CURRENT, 0L};
        return (Pointer)
                library(ALLOW_OBJECTS).getFunction("memmove").invoke(Pointer.class, nothingToMove, ALLOW_OBJECTS);
    }

    /** Binds each static native method of {@code owner} to its slot in the function table of {@code env}. */
    public static void bind(Class<?> owner, Pointer env, Map<String, Integer> slots) {
        Pointer table = env.getPointer(0);
        SymbolProvider symbols =
                (handle, name, parent) -> table.getLong((long) requireNonNull(slots.get(name)) * Long.BYTES);
        Native.register(
                owner, library(Map.of(Library.OPTION_ALLOW_OBJECTS, true, Library.OPTION_SYMBOL_PROVIDER, symbols)));
    }

    private static NativeLibrary library(Map<String, Object> options) {
        return Platform.isWindows() ? NativeLibrary.getInstance("msvcrt", options) : javaLibrary(options);
    }

    /**
     * Outside Windows, libjava reaches the symbols of the JVM and of libc. Asked for the process instead, JNA appends null
     * to a StringBuilder. C2 then keeps that path in all of the host's code, and can no longer remove its StringBuilders.
     */
    static NativeLibrary javaLibrary(Map<String, Object> options) {
        Path file = Path.of(System.getProperty("java.home"), "lib", System.mapLibraryName("java"));
        return NativeLibrary.getInstance(file.toString(), options);
    }
}
