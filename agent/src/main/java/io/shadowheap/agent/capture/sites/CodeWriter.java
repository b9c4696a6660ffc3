package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;

/** Copies a Code attribute with hook calls spliced in, and corrects every offset that they move. */
final class CodeWriter {
    private static final int MAX_U2 = 0xFFFF;

    private final Code code;
    private final ClassFile file;
    private final Insertions insertions;
    private final char[] moved;
    private final ClassBuffer out;

    CodeWriter(Code code, Insertions insertions, ClassBuffer out) {
        this.code = code;
        this.file = code.file;
        this.insertions = insertions;
        this.moved = insertions.movedOffsets(code.length());
        this.out = out;
    }

    /** Returns null, or else why what it has written must be taken back. */
    @Nullable
    Skip write(HookConstants constants) {
        int attribute = out.size();
        int start = attribute + Code.HEADER_BYTES;
        int length = code.length() + insertions.growthBytes();
        int maxStack = code.maxStack() + insertions.extraStackSlots();
        int copied = code.attribute;
        for (int i = 0; i < insertions.count(); i++) {
            int at = code.start + insertions.offset(i);
            out.copy(file.bytes, copied, at);
            insertions.call(i).write(out, constants.indexOf(insertions.call(i)));
            copied = at;
        }
        out.copy(file.bytes, copied, code.end);
        out.setU2(attribute + ClassFile.ATTRIBUTE_HEADER_BYTES, maxStack);
        out.setS4(start - 4, length);
        if (length > MAX_U2 || maxStack > MAX_U2 || !moveJumps(start)) {
            return Skip.METHOD_TOO_LARGE;
        }
        if (!writeAttributes(writeHandlers(code.end))) {
            return Skip.OBJECT_NOT_ON_STACK;
        }
        out.endAttribute(attribute);
        return null;
    }

    /** False if a distance no longer fits. */
    private boolean moveJumps(int start) {
        for (int at = code.start; at < code.end; at = code.next(at)) {
            for (int jump = code.jumpCount(at) - 1; jump >= 0; jump--) {
                if (!moveJump(start, at, jump)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean moveJump(int start, int at, int jump) {
        int from = moved[at - code.start];
        int distance = moved[code.jumpTarget(at, jump) - code.start] - from;
        int operand = start + from + code.jumpOperand(at, jump) - at;
        if (code.jumpsFar(at)) {
            out.setS4(operand, distance);
            return true;
        }
        out.setU2(operand, distance);
        return distance == (short) distance;
    }

    /** A hook is covered by the handlers that cover its allocation. Returns the place after the table. */
    private int writeHandlers(int table) {
        int end = table + 2 + 8 * file.u2(table);
        out.u2(file.u2(table));
        for (int at = table + 2; at < end; at += 8) {
            out.u2(moved[file.u2(at)]);
            out.u2(moved[file.u2(at + 2)]);
            out.u2(moved[file.u2(at + 4)]);
            out.u2(file.u2(at + 6));
        }
        return end;
    }

    /** Keeps the attributes that the JVM reads. The offsets in any other would be wrong now. */
    private boolean writeAttributes(int table) {
        int countAt = out.size();
        int count = 0;
        out.u2(0);
        int at = table + 2;
        for (int left = file.u2(table); left > 0; left--) {
            boolean ofVariables = file.isWord(at, Vocabulary.VARIABLES) || file.isWord(at, Vocabulary.VARIABLE_TYPES);
            if (file.isWord(at, Vocabulary.FRAMES)) {
                if (!new FrameWriter(file, moved, out).write(at)) {
                    return false;
                }
                count++;
            } else if (ofVariables || file.isWord(at, Vocabulary.LINES)) {
                writeDebugTable(at, ofVariables);
                count++;
            }
            at = file.afterAttribute(at);
        }
        out.setU2(countAt, count);
        return true;
    }

    /** Each entry starts with an offset, which for a variable is followed by a length. */
    private void writeDebugTable(int attribute, boolean ofVariables) {
        int shift = out.size() - attribute;
        int end = file.afterAttribute(attribute);
        out.copy(file.bytes, attribute, end);
        for (int at = attribute + ClassFile.ATTRIBUTE_HEADER_BYTES + 2; at < end; at += ofVariables ? 10 : 4) {
            int offset = moved[file.u2(at)];
            out.setU2(at + shift, offset);
            if (ofVariables) {
                out.setU2(at + shift + 2, moved[file.u2(at) + file.u2(at + 2)] - offset);
            }
        }
    }
}
