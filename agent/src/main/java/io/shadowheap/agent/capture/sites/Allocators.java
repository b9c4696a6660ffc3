package io.shadowheap.agent.capture.sites;

import static io.shadowheap.agent.capture.sites.HookCall.COUNT;
import static io.shadowheap.agent.capture.sites.HookCall.COUNT_INSTANCE;
import static io.shadowheap.agent.capture.sites.HookCall.COUNT_RESULT;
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
    private static final Set<String> OWNERS = new HashSet<>();

    static {
        add("java/lang/Object", COUNT_RESULT, "clone()Ljava/lang/Object;");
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
        add("jdk/internal/misc/Unsafe", COUNT_INSTANCE, "allocateInstance(Ljava/lang/Class;)Ljava/lang/Object;");
        add(
                "jdk/internal/misc/Unsafe",
                COUNT_RESULT,
                "allocateUninitializedArray0(Ljava/lang/Class;I)Ljava/lang/Object;");
        String newInstance = "newInstance0(Ljava/lang/reflect/Constructor;[Ljava/lang/Object;)Ljava/lang/Object;";
        add("jdk/internal/reflect/NativeConstructorAccessorImpl", COUNT_INSTANCE, newInstance);
        add("jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor", COUNT_INSTANCE, newInstance);
        add(
                "java/lang/Class",
                COUNT_TREE,
                "getDeclaredFields0(Z)[Ljava/lang/reflect/Field;",
                "getDeclaredMethods0(Z)[Ljava/lang/reflect/Method;",
                "getDeclaredConstructors0(Z)[Ljava/lang/reflect/Constructor;",
                "getInterfaces0()[Ljava/lang/Class;");
        add(
                "java/lang/ClassLoader",
                COUNT_RESULT,
                "defineClass0(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[BII"
                        + "Ljava/security/ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;",
                "defineClass1(Ljava/lang/ClassLoader;Ljava/lang/String;[BII"
                        + "Ljava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;",
                "defineClass2(Ljava/lang/ClassLoader;Ljava/lang/String;Ljava/nio/ByteBuffer;II"
                        + "Ljava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;");
    }

    private Allocators() {}

    static @Nullable HookCall hookFor(String owner, String name, String descriptor) {
        if (owner.charAt(0) == '[') {
            return name.equals("clone") ? COUNT : null;
        }
        return mayOwnOne(owner) && !name.equals("<init>") ? CALLS.get(owner + '.' + name + descriptor) : null;
    }

    static boolean mayOwnOne(String owner) {
        return owner.charAt(0) == '[' || OWNERS.contains(owner);
    }

    private static void add(String owner, HookCall hook, String... methods) {
        OWNERS.add(owner);
        for (String method : methods) {
            CALLS.put(owner + '.' + method, hook);
        }
    }
}
