package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;

/**
 * The texts that the rewriter looks for in a class file. They are picked out of the constant pool once, so that the
 * loops over methods and instructions compare no text: C2 spends most of a second on loops that do.
 */
final class Vocabulary {
    static final String CODE = "Code";
    static final String FRAMES = "StackMapTable";
    static final String LINES = "LineNumberTable";
    static final String VARIABLES = "LocalVariableTable";
    static final String VARIABLE_TYPES = "LocalVariableTypeTable";
    static final String PARAMETERS = "MethodParameters";
    static final String CONSTRUCTOR = "<init>";
    static final String INITIALIZER = "<clinit>";
    static final String CLASS_DEFINER = "defineClass";

    private static final int SLOTS = 1 << 10;

    /** Open addressing, by a hash that needs no loop. */
    private static final String[] TABLE = new String[SLOTS];

    static {
        add(CODE, FRAMES, LINES, VARIABLES, VARIABLE_TYPES, PARAMETERS, CONSTRUCTOR, INITIALIZER, CLASS_DEFINER);
        add(InstalledHook.INTERNAL_NAME);
        add(Allocators.names());
    }

    private Vocabulary() {}

    /** The word that these bytes spell, if any. */
    static @Nullable String at(byte[] bytes, int start, int length) {
        int slot = slot(bytes[start], bytes[start + length - 1], length);
        while (TABLE[slot] != null && !spells(bytes, start, length, TABLE[slot])) {
            slot = (slot + 1) % SLOTS;
        }
        return TABLE[slot];
    }

    static boolean spells(byte[] bytes, int start, int length, String ascii) {
        if (length != ascii.length()) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (bytes[start + i] != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static void add(String... words) {
        for (String word : words) {
            int slot = slot(word.charAt(0), word.charAt(word.length() - 1), word.length());
            while (TABLE[slot] != null) {
                slot = (slot + 1) % SLOTS;
            }
            TABLE[slot] = word;
        }
    }

    private static int slot(int first, int last, int length) {
        return ((first * 31 + last) * 31 + length) & (SLOTS - 1);
    }
}
