package io.shadowheap.agent.capture.sites;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * A glance at a class file: how long each method is, and which may allocate. ASM copies the others unparsed, and most
 * classes need not be written at all. It looks at bytes without decoding instructions, so it errs towards "may".
 */
final class ClassOutline {
    private static final int CONSTANT_CLASS = 7;
    private static final int CONSTANT_METHOD = 10;

    private final byte[] bytes;
    private final ClassReader reader;
    private final char[] text;
    private final String className;
    private final boolean[] isAllocator;
    private final int[] codeBytes;
    private final boolean[] mayAllocate;
    private boolean callsHook;

    ClassOutline(byte[] classFile, ClassReader reader) {
        this.bytes = classFile;
        this.reader = reader;
        text = new char[reader.getMaxStringLength()];
        className = reader.getClassName();
        isAllocator = new boolean[reader.getItemCount()];
        readConstants();
        int offset = afterFields();
        codeBytes = new int[reader.readUnsignedShort(offset)];
        mayAllocate = new boolean[codeBytes.length];
        offset += 2;
        for (int method = 0; method < codeBytes.length; method++) {
            offset = readMethod(method, offset);
        }
    }

    /** False too for a class that has its hooks already, as when another agent hands back what it once saw. */
    boolean needsHooks() {
        for (boolean may : mayAllocate) {
            if (may) {
                return !callsHook;
            }
        }
        return false;
    }

    int methodCount() {
        return codeBytes.length;
    }

    int codeBytes(int method) {
        return codeBytes[method];
    }

    boolean mayAllocate(int method) {
        return mayAllocate[method];
    }

    private void readConstants() {
        for (int index = 1; index < isAllocator.length; index++) {
            int item = reader.getItem(index);
            if (item == 0) {
                continue; // The second half of a long or a double.
            }
            if (bytes[item - 1] == CONSTANT_CLASS) {
                callsHook |= reader.readUTF8(item, text).equals(InstalledHook.INTERNAL_NAME);
            } else if (bytes[item - 1] == CONSTANT_METHOD) {
                String owner = reader.readClass(item, text);
                int member = reader.getItem(reader.readUnsignedShort(item + 2));
                isAllocator[index] = Allocators.mayOwnOne(owner)
                        && Allocators.hookFor(owner, reader.readUTF8(member, text), reader.readUTF8(member + 2, text))
                                != null;
            }
        }
    }

    private int afterFields() {
        int offset = reader.header + 8 + 2 * reader.readUnsignedShort(reader.header + 6);
        int fields = reader.readUnsignedShort(offset);
        offset += 2;
        for (; fields > 0; fields--) {
            int attributes = reader.readUnsignedShort(offset + 6);
            offset += 8;
            for (; attributes > 0; attributes--) {
                offset += 6 + reader.readInt(offset + 2);
            }
        }
        return offset;
    }

    private int readMethod(int method, int start) {
        int offset = start + 8;
        for (int attributes = reader.readUnsignedShort(start + 6); attributes > 0; attributes--) {
            if (reader.readUTF8(offset, text).equals("Code")) {
                codeBytes[method] = reader.readInt(offset + 10);
                mayAllocate[method] = hasSite(offset + 14, offset + 14 + codeBytes[method]) || isPatched(start);
            }
            offset += 6 + reader.readInt(offset + 2);
        }
        return offset;
    }

    private boolean isPatched(int method) {
        return className.startsWith("java/")
                && JdkPatch.appliesTo(className, reader.readUTF8(method + 2, text), reader.readUTF8(method + 4, text));
    }

    private boolean hasSite(int start, int end) {
        for (int offset = start; offset < end - 2; offset++) {
            switch (bytes[offset] & 0xFF) {
                case Opcodes.NEW, Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> {
                    return true;
                }
                case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESPECIAL, Opcodes.INVOKESTATIC -> {
                    int callee = reader.readUnsignedShort(offset + 1);
                    if (callee < isAllocator.length && isAllocator[callee]) {
                        return true;
                    }
                }
                default -> {}
            }
        }
        return false;
    }
}
