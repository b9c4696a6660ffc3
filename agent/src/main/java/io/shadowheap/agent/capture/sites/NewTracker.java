package io.shadowheap.agent.capture.sites;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Follows the results of NEW over the operand stack, to tell which constructor calls leave their object on top.
 * ASM's analysers would say the same, but need frames, which old classes lack, or many times the time.
 *
 * <p>Only the stack's upper part is modelled, from the lowest unconstructed object. Whatever is unknown counts as
 * some other value, so a doubt costs a hook and never yields code that fails to verify.
 */
final class NewTracker {
    private static final int OTHER = 0;

    /** Room for what {@link #grow} writes above the top. */
    private static final int SPARE_SLOTS = 2;

    /** One entry a slot: OTHER, or the place of a NEW. */
    private int[] stack = new int[0];

    private int size;

    /** By the offset jumped to. Any path there will do: the verifier wants the same unconstructed objects on all. */
    private int @Nullable [][] stackAtJumps;

    private int jumpsAhead;
    private int unseenObjects;
    private boolean hasNewObjectOnTop;

    void reset(Code code) {
        if (stack.length < code.maxStack() + SPARE_SLOTS) {
            stack = new int[2 * code.maxStack() + SPARE_SLOTS];
        }
        size = 0;
        stackAtJumps = null;
        jumpsAhead = 0;
        unseenObjects = 0;
    }

    /** While this holds, only a NEW needs to be passed in. */
    boolean isIdle() {
        return (size | jumpsAhead) == 0;
    }

    /** Whether some NEW was never on top of the stack after its constructor. */
    boolean lostObjects() {
        return unseenObjects > 0;
    }

    /** Takes the next instruction, and tells whether it is a constructor call that leaves its object on top. */
    boolean leavesNewObject(Code code, int at) {
        if (jumpsAhead > 0) {
            arrive(jumpTable(code)[at - code.start]);
        }
        hasNewObjectOnTop = false;
        StackEffect effect = StackEffect.of(code, at);
        if (size > 0 || effect == StackEffect.NEW) {
            effect.apply(this, code, at);
        }
        return hasNewObjectOnTop;
    }

    void pushUnconstructed(int place) {
        stack[size++] = place;
        unseenObjects++;
    }

    void duplicate() {
        stack[size] = stack[size - 1];
        size++;
    }

    /** Pushes at most two other values, or pops any number. */
    void grow(int slots) {
        stack[size] = OTHER;
        stack[size + 1] = OTHER;
        size = Math.max(0, size + slots);
    }

    void call(int growth, boolean isConstructor) {
        int receiver = size + growth;
        if (isConstructor && receiver > 0 && stack[receiver] != OTHER && stack[receiver] == stack[receiver - 1]) {
            stack[receiver - 1] = OTHER;
            size = receiver == 1 ? 0 : receiver;
            unseenObjects--;
            hasNewObjectOnTop = true;
        } else {
            grow(growth);
        }
    }

    /** Copies the top slots to below themselves and as many more as are to be passed. */
    void copyDown(int copied, int passed) {
        while (size < copied + passed) {
            insert(0, OTHER);
        }
        int below = size - copied - passed;
        for (int i = 0; i < copied; i++) {
            insert(below, stack[size - 1 - i]);
        }
    }

    void saveForJumps(Code code, int at) {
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

    /** The next instruction is not reached from this one. */
    void forget() {
        size = 0;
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

    private void insert(int slot, int value) {
        System.arraycopy(stack, slot, stack, slot + 1, size - slot);
        stack[slot] = value;
        size++;
    }
}
