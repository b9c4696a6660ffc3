package io.shadowheap.agent.capture.sites;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NOP;

/**
 * The instructions that call a method of {@link Hook}. Each leaves the stack and the locals' types as they were, so
 * no frame is added; and each is a multiple of four bytes long, so switches keep their alignment.
 */
enum HookCall {
    COUNT("count", "(Ljava/lang/Object;)V", 1, DUP, INVOKESTATIC),
    /** The constructor's receiver has left room on the stack, which matters since C1 inlines by stack size too. */
    COUNT_CONSTRUCTED("count", "(Ljava/lang/Object;)V", 0, DUP, INVOKESTATIC),
    COUNT_TREE("countTree", "(Ljava/lang/Object;)V", 1, DUP, INVOKESTATIC),
    COUNT_THIS("countSlowly", "(Ljava/lang/Object;)V", 1, ALOAD, 0, INVOKESTATIC, NOP, NOP, NOP),
    COUNT_BACKTRACE("countBacktrace", "(Ljava/lang/Throwable;)V", 1, ALOAD, 0, INVOKESTATIC, NOP, NOP, NOP),
    /** BigInteger's intrinsic allocates the product if the buffer, its one caller's fifth parameter, is too short. */
    COUNT_PRODUCT(
            "countUnlessReused", "(Ljava/lang/Object;Ljava/lang/Object;)V", 2, DUP, ALOAD, 4, INVOKESTATIC, NOP, NOP),
    BEFORE_DEFINING(
            "beforeDefining",
            "(Ljava/lang/ClassLoader;[BI)[B",
            3,
            ALOAD,
            1,
            ALOAD,
            4,
            ILOAD,
            7,
            INVOKESTATIC,
            ASTORE,
            4,
            NOP);

    static final int KINDS = values().length;

    final String method;
    final String descriptor;
    final int stackSlots;

    /** Without the operand of INVOKESTATIC. */
    @SuppressWarnings("ImmutableEnumChecker") // Never written.
    private final int[] instructions;

    HookCall(String method, String descriptor, int stackSlots, int... instructions) {
        this.method = method;
        this.descriptor = descriptor;
        this.stackSlots = stackSlots;
        this.instructions = instructions;
    }

    /** The call whose constants this one shares. */
    HookCall constantsOwner() {
        return this == COUNT_CONSTRUCTED ? COUNT : this;
    }

    int lengthBytes() {
        return instructions.length + 2;
    }

    void write(ClassBuffer out, int methodIndex) {
        for (int value : instructions) {
            out.u1(value);
            if (value == INVOKESTATIC) {
                out.u2(methodIndex);
            }
        }
    }
}
