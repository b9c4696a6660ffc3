package io.shadowheap.agent.capture.sites;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.RET;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.V17;
import static org.objectweb.asm.Opcodes.V1_1;
import static org.objectweb.asm.Opcodes.V1_4;
import static org.objectweb.asm.Opcodes.V1_6;

import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Classes that javac does not write. Each is a Runnable that makes {@link Token}s. */
enum Shape {
    NEW_WITHOUT_DUP(V17, 2, 1, Skip.OBJECT_NOT_ON_STACK, code -> {
        code.visitTypeInsn(NEW, Shape.TOKEN);
        construct(code, "()V");
        tokens(code, 1);
    }),
    DROPPED_ABOVE_ANOTHER_NEW(V17, 2, 1, Skip.OBJECT_NOT_ON_STACK, code -> {
        newAndDup(code);
        code.visitTypeInsn(NEW, Shape.TOKEN);
        construct(code, "()V");
        construct(code, "()V");
    }),
    PARKED_IN_A_LOCAL(V17, 1, 0, Skip.OBJECT_NOT_ON_STACK, code -> {
        newAndDup(code);
        code.visitVarInsn(ASTORE, 1);
        code.visitVarInsn(ASTORE, 300);
        code.visitVarInsn(ALOAD, 300);
        code.visitVarInsn(ALOAD, 1);
        construct(code, "()V");
    }),
    BRANCH_BEFORE_THE_CONSTRUCTOR(V17, 2, 2, null, Shape::branchBeforeTheConstructor),
    SWITCH_AND_LOOP_BEFORE_THE_CONSTRUCTOR(V17, 1, 1, null, code -> {
        Label body = new Label();
        Label test = new Label();
        Label end = new Label();
        newAndDup(code);
        code.visitInsn(ICONST_1);
        code.visitLookupSwitchInsn(test, new int[] {7}, new Label[] {end});
        code.visitLabel(body);
        code.visitInsn(NOP);
        code.visitLabel(test);
        code.visitInsn(ICONST_0);
        code.visitJumpInsn(IFNE, body);
        code.visitLabel(end);
        code.visitLdcInsn(5L);
        construct(code, "(J)V");
    }),
    ARGUMENT_BEFORE_THE_NEW(V17, 1, 1, null, code -> {
        code.visitLdcInsn("part");
        code.visitTypeInsn(NEW, Shape.TOKEN);
        code.visitInsn(DUP_X1);
        code.visitInsn(SWAP);
        construct(code, "(Ljava/lang/Object;)V");
    }),
    THIS_AND_SUPER(V17, 3, 3, null, code -> {
        code.visitTypeInsn(NEW, Shape.TOKEN + "$Chained");
        code.visitInsn(DUP);
        code.visitMethodInsn(INVOKESPECIAL, Shape.TOKEN + "$Chained", "<init>", "()V", false);
    }),
    SUBROUTINE_IN_VERSION_45(V1_1, 3, 3, null, Shape::subroutine),
    SUBROUTINE_IN_VERSION_48(V1_4, 3, 3, null, Shape::subroutine),
    VERSION_50_WITHOUT_FRAMES(V1_6, 2, 2, null, Shape::branchBeforeTheConstructor),

    // The one token that these count is their neighbour's.
    JUST_UNDER_65535_BYTES(V17, 8191, 1, Skip.METHOD_TOO_LARGE, code -> withNeighbour(code, 8190, 0)),
    JUMP_OF_NEARLY_32767_BYTES(V17, 4001, 1, Skip.METHOD_TOO_LARGE, code -> {
        Label end = new Label();
        code.visitInsn(ICONST_0);
        code.visitJumpInsn(IFNE, end);
        withNeighbour(code, 4000, 0);
        code.visitLabel(end);
    }),
    GROWS_TO_8001_BYTES(V17, 26, 1, Skip.JIT_SIZE_LIMIT, code -> withNeighbour(code, 25, 7697)),
    GROWS_TO_8000_BYTES(V17, 26, 26, null, code -> withNeighbour(code, 25, 7696)),
    PAST_THE_JIT_ALREADY(V17, 1101, 1101, null, code -> withNeighbour(code, 1100, 0)),
    CONSTANT_POOL_FULL(V17, 1, 0, Skip.CONSTANT_POOL_FULL, code -> tokens(code, 1)),
    CONSTANT_POOL_JUST_ROOMY(V17, 1, 1, null, code -> tokens(code, 1));

    static final String NAME = "shapes/Generated";

    private static final String TOKEN = "io/shadowheap/agent/capture/sites/Token";
    private static final int LAST_CONSTANT = 65_534;
    private static final int HOOK_CONSTANTS = 6;

    final int version;
    final int made;
    final int counted;
    final Skip skip;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Consumer<MethodVisitor> body;

    Shape(int version, int made, int counted, Skip skip, Consumer<MethodVisitor> body) {
        this.version = version;
        this.made = made;
        this.counted = counted;
        this.skip = skip;
        this.body = body;
    }

    byte[] classFile() {
        ClassWriter writer = new ClassWriter(version == V17 ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS);
        writer.visit(
                version, ACC_PUBLIC | ACC_SUPER, NAME, null, "java/lang/Object", new String[] {"java/lang/Runnable"});
        method(writer, ACC_PUBLIC, "<init>", code -> {
            code.visitVarInsn(ALOAD, 0);
            code.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        });
        method(writer, ACC_PUBLIC, "run", body);
        method(writer, ACC_STATIC, "neighbour", code -> tokens(code, 1));
        if (name().startsWith("CONSTANT_POOL")) {
            writer.newUTF8("Code");
            int last = LAST_CONSTANT - HOOK_CONSTANTS + (skip == null ? 0 : 1);
            for (int index = 0; index < last; ) {
                index = writer.newConst(index);
            }
        }
        return writer.toByteArray();
    }

    private static void method(ClassWriter writer, int access, String name, Consumer<MethodVisitor> body) {
        MethodVisitor code = writer.visitMethod(access, name, "()V", null, null);
        body.accept(code);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private static void branchBeforeTheConstructor(MethodVisitor code) {
        Label otherwise = new Label();
        Label end = new Label();
        newAndDup(code);
        code.visitInsn(ICONST_0);
        code.visitJumpInsn(IFEQ, otherwise);
        code.visitLdcInsn("part");
        code.visitTypeInsn(CHECKCAST, TOKEN);
        code.visitJumpInsn(GOTO, end);
        code.visitLabel(otherwise);
        newAndDup(code);
        construct(code, "()V");
        code.visitLabel(end);
        construct(code, "(Ljava/lang/Object;)V");
    }

    private static void subroutine(MethodVisitor code) {
        Label subroutine = new Label();
        Label end = new Label();
        code.visitJumpInsn(JSR, subroutine);
        tokens(code, 1);
        code.visitJumpInsn(JSR, subroutine);
        code.visitJumpInsn(GOTO, end);
        code.visitLabel(subroutine);
        code.visitVarInsn(ASTORE, 1);
        tokens(code, 1);
        code.visitVarInsn(RET, 1);
        code.visitLabel(end);
    }

    /** With the RETURN, this is 4 bytes, 8 a token, and the padding. */
    private static void withNeighbour(MethodVisitor code, int tokens, int paddingBytes) {
        tokens(code, tokens);
        for (int i = 0; i < paddingBytes; i++) {
            code.visitInsn(NOP);
        }
        code.visitMethodInsn(INVOKESTATIC, NAME, "neighbour", "()V", false);
    }

    private static void tokens(MethodVisitor code, int count) {
        for (int i = 0; i < count; i++) {
            newAndDup(code);
            construct(code, "()V");
            code.visitInsn(POP);
        }
    }

    private static void newAndDup(MethodVisitor code) {
        code.visitTypeInsn(NEW, TOKEN);
        code.visitInsn(DUP);
    }

    private static void construct(MethodVisitor code, String descriptor) {
        code.visitMethodInsn(INVOKESPECIAL, TOKEN, "<init>", descriptor, false);
    }
}
