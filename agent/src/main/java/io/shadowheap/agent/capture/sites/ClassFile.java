package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** A class file, read in place. A "place" counts from its first byte. */
final class ClassFile {
    /** From an attribute's start to its content. */
    static final int ATTRIBUTE_HEADER_BYTES = 6;

    /** From a field's or a method's start to its count of attributes. */
    static final int MEMBER_HEADER_BYTES = 6;

    static final int CONSTANT_UTF8 = 1;

    final byte[] bytes;
    final ClassReader reader;
    private final char[] buffer;

    /** By index in the constant pool. */
    private final @Nullable String[] words;

    /** Throws a RuntimeException, as every method does, if the bytes are malformed or of an unknown version. */
    ClassFile(byte[] bytes) {
        this.bytes = bytes;
        reader = new ClassReader(bytes);
        buffer = new char[reader.getMaxStringLength()];
        words = new String[reader.getItemCount()];
        for (int index = 1; index < words.length; index++) {
            int constant = reader.getItem(index);
            if (isText(constant)) {
                words[index] = Vocabulary.at(bytes, constant + 2, u2(constant));
            }
        }
    }

    int u1(int at) {
        return bytes[at] & 0xFF;
    }

    int u2(int at) {
        return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    }

    int s4(int at) {
        return reader.readInt(at);
    }

    String name() {
        return reader.readClass(reader.header + 2, buffer);
    }

    /** Where the content starts of the constant whose index is stored at this place. */
    int constant(int at) {
        return reader.getItem(u2(at));
    }

    /** The text whose index is stored at this place. */
    String text(int at) {
        return reader.readUTF8(at, buffer);
    }

    /** That text, if it is one of the {@link Vocabulary}. */
    @Nullable
    String word(int at) {
        return words[u2(at)];
    }

    @SuppressWarnings("ReferenceEquality") // The words are literals.
    boolean isWord(int at, String word) {
        return words[u2(at)] == word;
    }

    /** Where the content of the constant with this text starts, or 0. */
    int findText(String ascii) {
        for (int index = 1; index < reader.getItemCount(); index++) {
            int constant = reader.getItem(index);
            if (isText(constant) && Vocabulary.spells(bytes, constant + 2, u2(constant), ascii)) {
                return constant;
            }
        }
        return 0;
    }

    /** Where the index is stored of the class name that an instruction's field or method belongs to. */
    int ownerOf(int instruction) {
        return constant(constant(instruction + 1));
    }

    int nameOf(int instruction) {
        return constant(constant(instruction + 1) + 2);
    }

    int descriptorOf(int instruction) {
        return nameOf(instruction) + 2;
    }

    /** Where the count of methods is, with the methods after it. */
    int methods() {
        int fields = reader.header + 8 + 2 * u2(reader.header + 6);
        int at = fields + 2;
        for (int left = u2(fields); left > 0; left--) {
            at = afterMember(at);
        }
        return at;
    }

    int afterMember(int member) {
        int at = member + MEMBER_HEADER_BYTES + 2;
        for (int left = u2(member + MEMBER_HEADER_BYTES); left > 0; left--) {
            at = afterAttribute(at);
        }
        return at;
    }

    /** Where a member's attribute of this name starts, or 0. */
    int attribute(int member, String word) {
        int at = member + MEMBER_HEADER_BYTES + 2;
        for (int left = u2(member + MEMBER_HEADER_BYTES); left > 0; left--) {
            if (isWord(at, word)) {
                return at;
            }
            at = afterAttribute(at);
        }
        return 0;
    }

    int afterAttribute(int attribute) {
        return attribute + ATTRIBUTE_HEADER_BYTES + s4(attribute + 2);
    }

    /** The second half of a long or a double has no content. */
    private boolean isText(int constant) {
        return constant != 0 && bytes[constant - 1] == CONSTANT_UTF8;
    }
}
