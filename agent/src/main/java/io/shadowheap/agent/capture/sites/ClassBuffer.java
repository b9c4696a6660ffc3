package io.shadowheap.agent.capture.sites;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A class file being written. Unlike ASM's ByteVector, it lets what was written be changed or taken back. */
final class ClassBuffer {
    private byte[] bytes;
    private int size;

    ClassBuffer(int capacity) {
        bytes = new byte[capacity];
    }

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    void u1(int value) {
        bytes[size++] = (byte) value;
    }

    void u2(int value) {
        setU2(size, value);
        size += 2;
    }

    /** Writes a text's length, then the text. */
    void text(String ascii) {
        u2(ascii.length());
        copy(ascii.getBytes(StandardCharsets.ISO_8859_1), 0, ascii.length());
    }

    void copy(byte[] source, int from, int to) {
        System.arraycopy(source, from, bytes, size, to - from);
        size += to - from;
    }

    void copy(ClassBuffer source) {
        copy(source.bytes, 0, source.size);
    }

    void setU2(int at, int value) {
        bytes[at] = (byte) (value >>> 8);
        bytes[at + 1] = (byte) value;
    }

    void setS4(int at, int value) {
        setU2(at, value >>> 16);
        setU2(at + 2, value);
    }

    /** Sets the length of the attribute that starts at this place and ends here. */
    void endAttribute(int attribute) {
        setS4(attribute + 2, size - attribute - ClassFile.ATTRIBUTE_HEADER_BYTES);
    }

    byte[] toArray() {
        return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
    }

    /** Makes room for this many more bytes. Writing never does. */
    void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, size + size / 2 + more);
        }
    }
}
