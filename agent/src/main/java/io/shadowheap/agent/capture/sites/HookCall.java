package io.shadowheap.agent.capture.sites;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The methods of {@link Hook}, as rewritten code names them. */
enum HookCall {
    COUNT("count", "(Ljava/lang/Object;)V"),
    COUNT_INSTANCE("countInstance", "(Ljava/lang/Object;)V"),
    COUNT_RESULT("countResult", "(Ljava/lang/Object;)V"),
    COUNT_UNLESS_REUSED("countUnlessReused", "(Ljava/lang/Object;Ljava/lang/Object;)V"),
    COUNT_TREE("countTree", "(Ljava/lang/Object;)V"),
    BEFORE_DEFINING("beforeDefining", "(Ljava/lang/ClassLoader;[BI)[B");

    private final String method;
    private final String descriptor;

    HookCall(String method, String descriptor) {
        this.method = method;
        this.descriptor = descriptor;
    }

    void emit(MethodVisitor code) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, InstalledHook.INTERNAL_NAME, method, descriptor, false);
    }
}
