package io.shadowheap.agent.capture.sites;

import static io.shadowheap.agent.capture.sites.HookCall.COUNT;
import static io.shadowheap.agent.capture.sites.HookCall.COUNT_TREE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's methods whose result is counted where they are called, because they are native or because the JIT
 * replaces their body. Such a body gets no hook, or its object would count twice until it is compiled.
 */
final class Allocators {
    private static final Map<String, HookCall> CALLS = new HashMap<>();
    private static final Set<String> NAMES = new HashSet<>();

    static {
        add("java/lang/Object", COUNT, "clone()Ljava/lang/Object;");
        add(
                "java/util/Arrays",
                COUNT,
                "copyOf([Ljava/lang/Object;ILjava/lang/Class;)[Ljava/lang/Object;",
                "copyOfRange([Ljava/lang/Object;IILjava/lang/Class;)[Ljava/lang/Object;");
        add("java/lang/reflect/Array", COUNT, "newInstance(Ljava/lang/Class;I)Ljava/lang/Object;");
        add("java/lang/reflect/Array", COUNT_TREE, "multiNewArray(Ljava/lang/Class;[I)Ljava/lang/Object;");
        // newBytesFor is no intrinsic, but toBytes allocates through it.
        add("java/lang/StringUTF16", COUNT, "toBytes([CII)[B", "newBytesFor(I)[B");
        // Capturing lambdas and constructor handles are made by allocateInstance too.
        add("jdk/internal/misc/Unsafe", COUNT, "allocateInstance(Ljava/lang/Class;)Ljava/lang/Object;");
        add("jdk/internal/misc/Unsafe", COUNT, "allocateUninitializedArray0(Ljava/lang/Class;I)Ljava/lang/Object;");
        add("java/math/BigInteger", HookCall.COUNT_PRODUCT, "implMultiplyToLen([II[II[I)[I");
        add("java/lang/Throwable", HookCall.COUNT_BACKTRACE, "fillInStackTrace(I)Ljava/lang/Throwable;");
        String newInstance = "newInstance0(Ljava/lang/reflect/Constructor;[Ljava/lang/Object;)Ljava/lang/Object;";
        add("jdk/internal/reflect/NativeConstructorAccessorImpl", COUNT, newInstance);
        add("jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor", COUNT, newInstance);
        add(
                "java/lang/Class",
                COUNT_TREE,
                "getDeclaredFields0(Z)[Ljava/lang/reflect/Field;",
                "getDeclaredMethods0(Z)[Ljava/lang/reflect/Method;",
                "getDeclaredConstructors0(Z)[Ljava/lang/reflect/Constructor;",
                "getInterfaces0()[Ljava/lang/Class;");
        add(
                "java/lang/ClassLoader",
                COUNT,
                "defineClass0(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[BII"
                        + "Ljava/security/ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;",
                "defineClass1(Ljava/lang/ClassLoader;Ljava/lang/String;[BII"
                        + "Ljava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;",
                "defineClass2(Ljava/lang/ClassLoader;Ljava/lang/String;Ljava/nio/ByteBuffer;II"
                        + "Ljava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;");
    }

    private Allocators() {}

    /** Takes the places that hold the index of a class's name, and of a method's name and then its descriptor. */
    static @Nullable HookCall hookFor(ClassFile file, int ownerAt, int nameAt) {
        String owner = file.text(ownerAt);
        String method = file.text(nameAt).concat(file.text(nameAt + 2));
        return CALLS.get(key(owner.startsWith("[") ? "java/lang/Object" : owner, method));
    }

    static String[] names() {
        return NAMES.toArray(new String[0]);
    }

    private static void add(String owner, HookCall hook, String... methods) {
        for (String method : methods) {
            NAMES.add(method.substring(0, method.indexOf('(')));
            CALLS.put(key(owner, method), hook);
        }
    }

    private static String key(String owner, String method) {
        return owner.concat(".").concat(method);
    }
}
