package io.shadowheap.agent.capture.sites;

import java.util.Arrays;

/** The hook calls that one method gets, in the order of their offsets. */
final class Insertions {
    private int[] offsets = new int[32];
    private HookCall[] calls = new HookCall[32];
    private int count;
    private int growthBytes;
    private int stackSlots;

    /** Puts a call before the instruction at this offset. Jumps to that instruction pass the call by. */
    void add(int offset, HookCall call) {
        if (count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 8 * count);
            calls = Arrays.copyOf(calls, 8 * count);
        }
        offsets[count] = offset;
        calls[count++] = call;
        growthBytes += call.lengthBytes();
        stackSlots = Math.max(stackSlots, call.stackSlots);
    }

    void clear() {
        count = 0;
        growthBytes = 0;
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
        return growthBytes;
    }

    int extraStackSlots() {
        return stackSlots;
    }

    /** For each offset in code of this length, and for its end, where it ends up. */
    char[] movedOffsets(int codeLength) {
        char[] moved = new char[codeLength + 1];
        int shift = 0;
        int next = 0;
        for (int offset = 0; offset <= codeLength; offset++) {
            if (next < count && offsets[next] == offset) {
                shift += calls[next++].lengthBytes();
            }
            moved[offset] = (char) (offset + shift);
        }
        return moved;
    }
}
