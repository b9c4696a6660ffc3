package io.shadowheap.agent.capture.sites;

import java.util.Arrays;

/** The hook calls that one method gets, in the order of their offsets. */
final class Insertions {
    private int[] offsets = new int[8];
    private HookCall[] calls = new HookCall[8];

    /** At index n, the length of the first n calls. */
    private int[] growths = new int[9];

    private int count;
    private int stackSlots;

    /** Puts a call before the instruction at this offset. Jumps to that instruction pass the call by. */
    void add(int offset, HookCall call, int extraStackSlots) {
        if (count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
            calls = Arrays.copyOf(calls, 2 * count);
            growths = Arrays.copyOf(growths, 2 * count + 1);
        }
        offsets[count] = offset;
        calls[count] = call;
        growths[count + 1] = growths[count] + call.lengthBytes();
        count++;
        stackSlots = Math.max(stackSlots, extraStackSlots);
    }

    void clear() {
        count = 0;
        stackSlots = 0;
    }

    int count() {
        return count;
    }

    int offset(int index) {
        return offsets[index];
    }

    HookCall call(int index) {
        return calls[index];
    }

    int growthBytes() {
        return growths[count];
    }

    int extraStackSlots() {
        return stackSlots;
    }

    /** Where the instruction at this offset ends up. */
    int moved(int offset) {
        int found = Arrays.binarySearch(offsets, 0, count, offset);
        return offset + growths[found < 0 ? -found - 1 : found + 1];
    }
}
