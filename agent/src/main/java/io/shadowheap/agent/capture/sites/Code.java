package io.shadowheap.agent.capture.sites;

import java.nio.charset.StandardCharsets;
import org.objectweb.asm.Opcodes;

/** One method's Code attribute, read in place. An "offset" counts from {@link #start}. */
final class Code {
    // ASM hides these opcodes from its users.
    static final int WIDE = 196;
    static final int GOTO_W = 200;
    static final int JSR_W = 201;

    /** From the attribute's start to the first instruction: its header, two maxima and the code's length. */
    static final int HEADER_BYTES = ClassFile.ATTRIBUTE_HEADER_BYTES + 8;

    /** Each opcode's length in bytes, as a digit; 0 where the operands decide. */
    private static final String LENGTH_DIGITS = "111111111111111123233222221111111111111111111111111111" // to SALOAD
            + "222221111111111111111111111111111" // to SASTORE
            + "1111111111111111111111111111111111111111111113" // to IINC
            + "111111111111111111113333333333333333200" // to LOOKUPSWITCH
            + "111111333333355323113311043355"; // to JSR_W

    private static final byte[] LENGTHS = LENGTH_DIGITS.getBytes(StandardCharsets.ISO_8859_1);

    final ClassFile file;
    final int attribute;
    final int start;
    final int end;

    Code(ClassFile file, int attribute) {
        this.file = file;
        this.attribute = attribute;
        start = attribute + HEADER_BYTES;
        end = start + file.s4(start - 4);
    }

    int maxStack() {
        return file.u2(attribute + ClassFile.ATTRIBUTE_HEADER_BYTES);
    }

    int length() {
        return end - start;
    }

    /** The place of the instruction after the one at this place. */
    int next(int at) {
        int length = LENGTHS[file.bytes[at] & 0xFF] - '0';
        return length > 0 ? at + length : afterIrregular(at);
    }

    /** How many places this instruction can jump to, not counting the next. */
    int jumpCount(int at) {
        int opcode = file.u1(at);
        if (opcode == Opcodes.TABLESWITCH) {
            return file.s4(switchOperands(at) + 8) - file.s4(switchOperands(at) + 4) + 2;
        } else if (opcode == Opcodes.LOOKUPSWITCH) {
            return file.s4(switchOperands(at) + 4) + 1;
        }
        return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.JSR) || opcode >= Opcodes.IFNULL ? 1 : 0;
    }

    /** The place where the distance of an instruction's n-th jump is stored. */
    int jumpOperand(int at, int jump) {
        return switch (file.u1(at)) {
            case Opcodes.TABLESWITCH -> switchOperands(at) + (jump == 0 ? 0 : 8 + 4 * jump);
            case Opcodes.LOOKUPSWITCH -> switchOperands(at) + (jump == 0 ? 0 : 4 + 8 * jump);
            default -> at + 1;
        };
    }

    /** Whether this instruction's distances have four bytes, and not two. */
    boolean jumpsFar(int at) {
        int opcode = file.u1(at);
        return opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH || opcode >= GOTO_W;
    }

    int jumpTarget(int at, int jump) {
        int operand = jumpOperand(at, jump);
        return at + (jumpsFar(at) ? file.s4(operand) : (short) file.u2(operand));
    }

    private int afterIrregular(int at) {
        if (file.u1(at) == WIDE) {
            return at + (file.u1(at + 1) == Opcodes.IINC ? 6 : 4);
        }
        int jumps = jumpCount(at);
        if (jumps < 1 || jumps > length()) {
            throw new IllegalArgumentException();
        }
        int first = file.u1(at) == Opcodes.TABLESWITCH ? 12 : 8;
        return jumps == 1 ? switchOperands(at) + first : jumpOperand(at, jumps - 1) + 4;
    }

    private int switchOperands(int at) {
        return start + ((at - start + 4) & ~3);
    }
}
