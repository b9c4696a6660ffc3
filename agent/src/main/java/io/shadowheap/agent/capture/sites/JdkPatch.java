package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;

/** Places hooks in the few classes of the JDK that need more than a call after each allocation. */
final class JdkPatch {
    private static final String THROWABLE = "java/lang/Throwable";
    private static final String BIG_INTEGER = "java/math/BigInteger";
    private static final String LANG_ACCESS_PREFIX = "java/lang/System$";
    private static final String MULTIPLY = "([II[II[I)[I";
    private static final String DEFINE_CLASS = "(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[B"
            + "Ljava/security/ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;";

    private final ClassFile file;

    private JdkPatch(ClassFile file) {
        this.file = file;
    }

    static @Nullable JdkPatch of(ClassFile file) {
        String name = file.name();
        return name.equals(THROWABLE) || name.equals(BIG_INTEGER) || name.startsWith(LANG_ACCESS_PREFIX)
                ? new JdkPatch(file)
                : null;
    }

    /** Whether this is the method through which every hidden class is defined. */
    boolean startsWithHook(int method) {
        return is(method + 2, "defineClass", DEFINE_CLASS);
    }

    /** The hook that follows this call instruction of this method. */
    @Nullable HookCall hookAfter(int method, int call) {
        int callee = file.nameOf(call);
        if (file.name().equals(THROWABLE)) {
            if (file.isText(method + 2, "<init>")
                    && file.isText(callee, "<init>")
                    && file.isText(file.ownerOf(call), "java/lang/Object")) {
                return HookCall.COUNT_THIS;
            }
            return is(callee, "fillInStackTrace", "(I)Ljava/lang/Throwable;") ? HookCall.COUNT_BACKTRACE : null;
        }
        // The intrinsic allocates the product if the caller's buffer is too short.
        return is(method + 2, "multiplyToLen", MULTIPLY) && is(callee, "implMultiplyToLen", MULTIPLY)
                ? HookCall.COUNT_PRODUCT
                : null;
    }

    /** Whether a patch counts what this method allocates. */
    boolean countsFor(int method) {
        return is(method + 2, "implMultiplyToLen", MULTIPLY);
    }

    private boolean is(int nameAndDescriptor, String name, String descriptor) {
        return file.isText(nameAndDescriptor, name) && file.isText(nameAndDescriptor + 2, descriptor);
    }
}
