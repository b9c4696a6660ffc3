package io.shadowheap.agent.capture.sites;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Hooks the few methods of the JDK that need more than a call after an allocation. */
final class JdkPatch extends MethodVisitor {
    private static final String THROWABLE = "java/lang/Throwable";
    private static final String MULTIPLY = "([II[II[I)[I";
    private static final String DEFINE_CLASS = "(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[B"
            + "Ljava/security/ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;";

    private final String method;

    JdkPatch(MethodVisitor next, String method) {
        super(Opcodes.ASM9, next);
        this.method = method;
    }

    static boolean appliesTo(String owner, String name, String descriptor) {
        return switch (name) {
            case "<init>", "fillInStackTrace" -> owner.equals(THROWABLE);
            case "multiplyToLen" -> owner.equals("java/math/BigInteger") && descriptor.equals(MULTIPLY);
            case "defineClass" -> owner.startsWith("java/lang/System$") && descriptor.equals(DEFINE_CLASS);
            default -> false;
        };
    }

    /** Whether a patch counts what this method allocates. */
    static boolean countsFor(String owner, String name) {
        return name.equals("implMultiplyToLen") && owner.equals("java/math/BigInteger");
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (method.equals("defineClass")) {
            super.visitVarInsn(Opcodes.ALOAD, 1);
            super.visitVarInsn(Opcodes.ALOAD, 4);
            super.visitVarInsn(Opcodes.ILOAD, 7);
            HookCall.BEFORE_DEFINING.emit(mv);
            super.visitVarInsn(Opcodes.ASTORE, 4);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (name.equals("<init>") && owner.equals("java/lang/Object") && method.equals("<init>")) {
            super.visitVarInsn(Opcodes.ALOAD, 0);
            HookCall.COUNT.emit(mv);
        } else if (name.equals("fillInStackTrace") && descriptor.startsWith("(I)")) {
            super.visitVarInsn(Opcodes.ALOAD, 0);
            super.visitFieldInsn(Opcodes.GETFIELD, THROWABLE, "backtrace", "Ljava/lang/Object;");
            HookCall.COUNT_TREE.emit(mv);
        } else if (name.equals("implMultiplyToLen")) {
            // The intrinsic allocates the product if the caller's buffer is too short.
            super.visitInsn(Opcodes.DUP);
            super.visitVarInsn(Opcodes.ALOAD, 4);
            HookCall.COUNT_UNLESS_REUSED.emit(mv);
        }
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        super.visitMaxs(maxStack + 1, maxLocals);
    }
}
