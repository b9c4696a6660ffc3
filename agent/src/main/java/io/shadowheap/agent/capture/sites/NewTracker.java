package io.shadowheap.agent.capture.sites;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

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

    /** One entry a slot: OTHER, or the place of a NEW. */
    private int[] stack = new int[16];

    private int size;

    /** By the place jumped to. Any path there will do: the verifier wants the same unconstructed objects on all. */
    private final Map<Integer, int[]> stackAtJumps = new HashMap<>();

    void reset() {
        size = 0;
        stackAtJumps.clear();
    }

    /** While this holds, only a NEW needs to be passed in. */
    boolean isIdle() {
        return size == 0 && stackAtJumps.isEmpty();
    }

    /** Takes the next instruction, and tells whether it is a constructor call that leaves its object on top. */
    boolean leavesNewObject(Code code, int at) {
        if (!stackAtJumps.isEmpty()) {
            arrive(at);
        }
        ClassFile file = code.file;
        int opcode = file.u1(file.u1(at) == Code.WIDE ? at + 1 : at);
        if (opcode == Opcodes.NEW) {
            push(at);
        } else if (size == 0) {
            return false;
        } else if (opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP) {
            shuffle(opcode);
        } else {
            int growth = growth(file, at, opcode);
            int receiver = size + growth;
            // No other call can take an unconstructed object.
            if (opcode == Opcodes.INVOKESPECIAL && isPair(receiver) && file.isText(file.nameOf(at), "<init>")) {
                stack[receiver - 1] = OTHER;
                size = receiver == 1 ? 0 : receiver;
                return true;
            }
            grow(growth);
            leave(code, at, opcode);
        }
        return false;
    }

    private boolean isPair(int slot) {
        return slot > 0 && slot < size && stack[slot] != OTHER && stack[slot] == stack[slot - 1];
    }

    private void arrive(int at) {
        int[] saved = stackAtJumps.remove(at);
        if (saved != null && size == 0) {
            System.arraycopy(saved, 0, stack, 0, saved.length);
            size = saved.length;
        }
    }

    private void leave(Code code, int at, int opcode) {
        if (opcode != Opcodes.JSR && opcode != Code.JSR_W && size > 0) {
            for (int jump = code.jumpCount(at) - 1; jump >= 0; jump--) {
                if (code.jumpTarget(at, jump) > at) {
                    stackAtJumps.put(code.jumpTarget(at, jump), Arrays.copyOf(stack, size));
                }
            }
        }
        if ((opcode >= Opcodes.GOTO && opcode <= Opcodes.RETURN) || opcode == Opcodes.ATHROW || opcode >= Code.GOTO_W) {
            size = 0;
        }
    }

    /** The net growth is enough: no instruction turns an unconstructed object into a result. */
    private static int growth(ClassFile file, int at, int opcode) {
        if (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.PUTFIELD) {
            int type = file.u1(file.constant(file.descriptorOf(at)) + 2);
            int slots = type == 'J' || type == 'D' ? 2 : 1;
            int receiver = opcode >= Opcodes.GETFIELD ? 1 : 0;
            return (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC ? slots : -slots) - receiver;
        } else if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
            int sizes = Type.getArgumentsAndReturnSizes(file.text(file.descriptorOf(at)));
            boolean hasReceiver = opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.INVOKEDYNAMIC;
            return (sizes & 3) - (sizes >> 2) + (hasReceiver ? 0 : 1);
        }
        return opcode == Opcodes.MULTIANEWARRAY ? 1 - file.u1(at + 3) : GROWTH.charAt(opcode) - 'e';
    }

    private void grow(int slots) {
        for (int i = 0; i < slots; i++) {
            push(OTHER);
        }
        size = Math.max(0, size + Math.min(slots, 0));
    }

    /** Does DUP to DUP2_X2, which copy one or two slots to below up to two more, and SWAP. */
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
        push(OTHER);
        System.arraycopy(stack, slot, stack, slot + 1, size - 1 - slot);
        stack[slot] = value;
    }

    private void push(int value) {
        if (size == stack.length) {
            stack = Arrays.copyOf(stack, 2 * size);
        }
        stack[size++] = value;
    }
}
