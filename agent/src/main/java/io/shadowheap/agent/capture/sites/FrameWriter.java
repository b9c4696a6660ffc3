package io.shadowheap.agent.capture.sites;

/** Copies a StackMapTable (JVMS 4.7.4) with its offsets moved. Its types stay as they are. */
final class FrameWriter {
    // The first byte of a frame. Below SHORT_FRAMES it also holds the distance from the frame before.
    private static final int SAME_WITH_ONE_ON_STACK = 64;
    private static final int SHORT_FRAMES = 128;
    private static final int SAME_WITH_ONE_ON_STACK_EXTENDED = 247;
    private static final int SAME_EXTENDED = 251;
    private static final int FULL = 255;

    private static final int ITEM_TOP = 0;
    private static final int ITEM_OBJECT = 7;
    private static final int ITEM_UNINITIALIZED = 8;

    private final ClassFile file;
    private final char[] moved;
    private final ClassBuffer out;
    private int at;
    private int offset = -1;
    private int movedOffset = -1;
    private boolean hidesAnOperand;

    FrameWriter(ClassFile file, char[] moved, ClassBuffer out) {
        this.file = file;
        this.moved = moved;
        this.out = out;
    }

    /** False if a frame declares an operand unusable: it might be an object that a hook is to take. */
    boolean write(int attribute) {
        int written = out.size();
        at = attribute + ClassFile.ATTRIBUTE_HEADER_BYTES;
        out.copy(file.bytes, attribute, at);
        for (int left = copyU2(); left > 0; left--) {
            writeFrame();
        }
        out.endAttribute(written);
        return !hidesAnOperand;
    }

    private void writeFrame() {
        int type = file.u1(at++);
        boolean isShort = type < SHORT_FRAMES;
        offset += 1 + (isShort ? type % SAME_WITH_ONE_ON_STACK : readU2());
        int distance = moved[offset] - movedOffset - 1;
        movedOffset += 1 + distance;
        int longType =
                !isShort ? type : type < SAME_WITH_ONE_ON_STACK ? SAME_EXTENDED : SAME_WITH_ONE_ON_STACK_EXTENDED;
        if (isShort && distance < SAME_WITH_ONE_ON_STACK) {
            out.u1((type & SAME_WITH_ONE_ON_STACK) | distance);
        } else {
            out.u1(longType);
            out.u2(distance);
        }
        // The locals of a full frame, or those that this one appends; then the operands.
        writeItems(longType == FULL ? copyU2() : longType - SAME_EXTENDED, false);
        writeItems(longType == FULL ? copyU2() : longType == SAME_WITH_ONE_ON_STACK_EXTENDED ? 1 : 0, true);
    }

    private void writeItems(int count, boolean areOperands) {
        for (int i = 0; i < count; i++) {
            int item = file.u1(at++);
            out.u1(item);
            if (item == ITEM_OBJECT) {
                out.u2(readU2());
            } else if (item == ITEM_UNINITIALIZED) {
                out.u2(moved[readU2()]);
            }
            hidesAnOperand |= areOperands && item == ITEM_TOP;
        }
    }

    private int copyU2() {
        int value = readU2();
        out.u2(value);
        return value;
    }

    private int readU2() {
        at += 2;
        return file.u2(at - 2);
    }
}
