package io.shadowheap.agent.capture.sites;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

import org.objectweb.asm.Opcodes;

/**
 * Follows the results of NEW over the operand stack, to tell which constructor calls leave their object on top.
 * ASM's analysers would say the same, but need frames, which old classes lack, or many times the time.
 *
 * <p>Only the stack's upper part is modelled, from the lowest unconstructed object. Whatever is unknown counts as
 * some other value, so a doubt costs a hook and never yields code that fails to verify.
 */
final class NewTracker {
    /** By how many slots each opcode grows the stack, with 'e' as zero; '.' where the operands decide. */
    private static final String GROWTH = "effffffffggfffggffffgfgfgfffffggggffffggggffffdededddd" // to SALOAD
            + "dcdcdddddccccddddccccddddbababbbb" // to SASTORE
            + "dc.......dcdcdcdcdcdcdcdcdcdceeeedddddddcdcdce" // to IINC
            + "fefddeeffdedeeebddbbddddddccccccccefedd" // to LOOKUPSWITCH
            + "dcdcde.........feeedeedd..ddef"; // to JSR_W

    private static final int OTHER = 0;

    /** Unknown slots below the model that a shuffle can reach, or slots that one instruction can push. */
    private static final int SPARE_SLOTS = 4;

    /** One entry a slot: OTHER, or the place of a NEW. */
    private int[] stack = new int[32];

    private int size;

    /** By the offset jumped to. Any path there will do: the verifier wants the same unconstructed objects on all. */
    private int[] @Nullable [] stackAtJumps;

    private int jumpsAhead;

    void reset(Code code) {
        if (stack.length < code.maxStack() + SPARE_SLOTS) {
            stack = new int[code.maxStack() + SPARE_SLOTS];
        }
        size = 0;
        stackAtJumps = null;
        jumpsAhead = 0;
    }

    /** While this holds, only a NEW needs to be passed in. */
    boolean isIdle() {
        return size == 0 && jumpsAhead == 0;
    }

    /** Takes the next instruction, and tells whether it is a constructor call that leaves its object on top. */
    boolean leavesNewObject(Code code, int at) {
        if (jumpsAhead > 0) {
            arrive(jumpTable(code)[at - code.start]);
        }
        ClassFile file = code.file;
        int opcode = file.u1(file.u1(at) == Code.WIDE ? at + 1 : at);
        if (opcode == Opcodes.NEW) {
            stack[size++] = at;
        } else if (size == 0) {
            return false;
        } else if (opcode == Opcodes.DUP) {
            stack[size] = stack[size - 1];
            size++;
        } else if (opcode > Opcodes.DUP && opcode <= Opcodes.SWAP) {
            shuffle(opcode);
        } else {
            int growth = growth(file, at, opcode);
            int receiver = size + growth;
            if (opcode == Opcodes.INVOKESPECIAL && isPair(receiver) && file.isWord(file.nameOf(at), Vocabulary.CONSTRUCTOR)) {
                stack[receiver - 1] = OTHER;
                size = receiver == 1 ? 0 : receiver;
                return true;
            }
            stack[size] = OTHER;
            stack[size + 1] = OTHER;
            size = Math.max(0, size + growth);
            leave(code, at, opcode);
        }
        return false;
    }

    private boolean isPair(int slot) {
        return slot > 0 && slot < size && stack[slot] != OTHER && stack[slot] == stack[slot - 1];
    }

    private void arrive(int @Nullable [] saved) {
        if (saved != null) {
            jumpsAhead--;
            if (size == 0) {
                System.arraycopy(saved, 0, stack, 0, saved.length);
                size = saved.length;
            }
        }
    }

    private int[][] jumpTable(Code code) {
        if (stackAtJumps == null) {
            stackAtJumps = new int[code.length()][];
        }
        return stackAtJumps;
    }

    private void saveForJumps(Code code, int at) {
        int[][] table = jumpTable(code);
        int[] saved = Arrays.copyOf(stack, size);
        for (int jump = code.jumpCount(at) - 1; jump >= 0; jump--) {
            int target = code.jumpTarget(at, jump);
            if (target > at && table[target - code.start] == null) {
                table[target - code.start] = saved;
                jumpsAhead++;
            }
        }
    }

    private void leave(Code code, int at, int opcode) {
        if (code.jumpCount(at) > 0 && opcode != Opcodes.JSR && opcode != Code.JSR_W && size > 0) {
            saveForJumps(code, at);
        }
        if ((opcode >= Opcodes.GOTO && opcode <= Opcodes.RETURN) || opcode == Opcodes.ATHROW || opcode >= Code.GOTO_W) {
            size = 0;
        }
    }

    /** The net growth is enough: no instruction turns an unconstructed object into a result. */
    private static int growth(ClassFile file, int at, int opcode) {
        if (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.PUTFIELD) {
            int slots = slots(file.u1(file.constant(file.descriptorOf(at)) + 2));
            int receiver = opcode >= Opcodes.GETFIELD ? 1 : 0;
            return (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC ? slots : -slots) - receiver;
        } else if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
            boolean hasReceiver = opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.INVOKEDYNAMIC;
            return callGrowth(file.bytes, file.constant(file.descriptorOf(at)) + 2) - (hasReceiver ? 1 : 0);
        }
        return opcode == Opcodes.MULTIANEWARRAY ? 1 - file.u1(at + 3) : GROWTH.charAt(opcode) - 'e';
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

    /** Does DUP_X1 to DUP2_X2, which copy one or two slots to below up to two more, and SWAP. */
    private void shuffle(int opcode) {
        int form = (opcode == Opcodes.SWAP ? Opcodes.DUP_X1 : opcode) - Opcodes.DUP;
        int copied = form / 3 + 1;
        int depth = copied + form % 3;
        while (size < depth) {
            insert(0, OTHER);
        }
        int below = size - depth;
        for (int i = 0; i < copied; i++) {
            insert(below, stack[size - 1 - i]);
        }
        if (opcode == Opcodes.SWAP) {
            size--;
        }
    }

    private void insert(int slot, int value) {
        System.arraycopy(stack, slot, stack, slot + 1, size++ - slot);
        stack[slot] = value;
    }
}
