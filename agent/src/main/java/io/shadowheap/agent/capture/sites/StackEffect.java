package io.shadowheap.agent.capture.sites;

import java.util.Arrays;
import org.objectweb.asm.Opcodes;

/**
 * What each kind of instruction does to a {@link NewTracker}'s stack. Most need only give their net growth, since no
 * instruction turns an unconstructed object into a result.
 *
 * <p>They are not the cases of a switch, which C2 would compile as one large unit, and again for each case that it
 * meets for the first time, while the host's methods wait.
 */
enum StackEffect {
    FIXED {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            int opcode = code.file.u1(at);
            stack.grow(growth(opcode == Code.WIDE ? code.file.u1(at + 1) : opcode));
        }
    },
    NEW {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            stack.pushUnconstructed(at);
        }
    },
    DUP {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            stack.duplicate();
        }
    },
    /** DUP_X1 to DUP2_X2 copy one or two slots to below up to two more. */
    SHUFFLE {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            boolean swaps = code.file.u1(at) == Opcodes.SWAP;
            int form = swaps ? 1 : code.file.u1(at) - Opcodes.DUP;
            stack.copyDown(form / 3 + 1, form % 3);
            stack.grow(swaps ? -1 : 0);
        }
    },
    FIELD {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            ClassFile file = code.file;
            int opcode = file.u1(at);
            int slots = slots(file.u1(file.constant(file.descriptorOf(at)) + 2));
            boolean reads = opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD;
            stack.grow((reads ? slots : -slots) - (opcode >= Opcodes.GETFIELD ? 1 : 0));
        }
    },
    CALL {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            ClassFile file = code.file;
            int opcode = file.u1(at);
            int receiver = opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKEDYNAMIC ? 0 : 1;
            stack.call(
                    callGrowth(file.bytes, file.constant(file.descriptorOf(at)) + 2) - receiver,
                    file.isWord(file.nameOf(at), Vocabulary.CONSTRUCTOR));
        }
    },
    DIMENSIONS {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            stack.grow(1 - code.file.u1(at + 3));
        }
    },
    BRANCH {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            int opcode = code.file.u1(at);
            stack.grow(growth(opcode));
            stack.saveForJumps(code, at);
            if (opcode == Opcodes.GOTO || code.jumpsFar(at)) {
                stack.forget();
            }
        }
    },
    /** Returns, throws and subroutines. */
    END {
        @Override
        void apply(NewTracker stack, Code code, int at) {
            stack.forget();
        }
    };

    /** By how many slots each opcode grows the stack, with 'e' as zero; '.' where the operands decide. */
    private static final String GROWTH = "effffffffggfffggffffgfgfgfffffggggffffggggffffdededddd" // to SALOAD
            + "dcdcdddddccccddddccccddddbababbbb" // to SASTORE
            + "dc.......dcdcdcdcdcdcdcdcdcdceeeedddddddcdcdce" // to IINC
            + "fefddeeffdedeeebddbbddddddccccccccefedd" // to LOOKUPSWITCH
            + "dcdcde.........feeedeedd..ddef"; // to JSR_W

    private static final StackEffect[] BY_OPCODE = new StackEffect[GROWTH.length()];

    static {
        Arrays.fill(BY_OPCODE, FIXED);
        Arrays.fill(BY_OPCODE, Opcodes.DUP_X1, Opcodes.SWAP + 1, SHUFFLE);
        Arrays.fill(BY_OPCODE, Opcodes.IFEQ, Opcodes.LOOKUPSWITCH + 1, BRANCH);
        Arrays.fill(BY_OPCODE, Opcodes.IFNULL, Code.GOTO_W + 1, BRANCH);
        Arrays.fill(BY_OPCODE, Opcodes.JSR, Opcodes.RET + 1, END);
        Arrays.fill(BY_OPCODE, Opcodes.IRETURN, Opcodes.RETURN + 1, END);
        Arrays.fill(BY_OPCODE, Opcodes.GETSTATIC, Opcodes.PUTFIELD + 1, FIELD);
        Arrays.fill(BY_OPCODE, Opcodes.INVOKEVIRTUAL, Opcodes.INVOKEDYNAMIC + 1, CALL);
        BY_OPCODE[Opcodes.NEW] = NEW;
        BY_OPCODE[Opcodes.DUP] = DUP;
        BY_OPCODE[Opcodes.MULTIANEWARRAY] = DIMENSIONS;
        BY_OPCODE[Opcodes.ATHROW] = END;
        BY_OPCODE[Code.JSR_W] = END;
    }

    static StackEffect of(Code code, int at) {
        int opcode = code.file.u1(at);
        return opcode == Code.WIDE && code.file.u1(at + 1) == Opcodes.RET ? END : BY_OPCODE[opcode];
    }

    abstract void apply(NewTracker stack, Code code, int at);

    private static int growth(int opcode) {
        return GROWTH.charAt(opcode) - 'e';
    }

    /** The result's slots less the arguments', for the method descriptor at this place. */
    private static int callGrowth(byte[] bytes, int descriptor) {
        int growth = 0;
        boolean isInName = false;
        int at = descriptor + 1;
        for (; isInName || bytes[at] != ')'; at++) {
            if (isInName || bytes[at] == 'L') {
                isInName = bytes[at] != ';';
                growth -= isInName ? 0 : 1;
            } else if (bytes[at] != '[') {
                growth -= bytes[at - 1] == '[' ? 1 : slots(bytes[at]);
            }
        }
        return growth + slots(bytes[at + 1]);
    }

    private static int slots(int type) {
        return type == 'J' || type == 'D' ? 2 : type == 'V' ? 0 : 1;
    }
}
