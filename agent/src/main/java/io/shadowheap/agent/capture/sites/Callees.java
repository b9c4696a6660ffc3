package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;

/** Which of the methods that a class calls are followed by a hook. */
final class Callees {
    private static final int CONSTANT_METHOD = 10;

    private final ClassFile file;

    /** By index in the constant pool. */
    private final @Nullable HookCall[] hooks;

    private final boolean isThrowable;

    Callees(ClassFile file) {
        this.file = file;
        hooks = new HookCall[file.reader.getItemCount()];
        isThrowable = file.name().equals("java/lang/Throwable");
        for (int index = 1; index < hooks.length; index++) {
            int method = file.reader.getItem(index);
            if (method != 0 && file.bytes[method - 1] == CONSTANT_METHOD) {
                hooks[index] = hookFor(file.constant(method), file.constant(method + 2));
            }
        }
    }

    /** Takes the place of an INVOKEVIRTUAL, INVOKESPECIAL or INVOKESTATIC. */
    @Nullable
    HookCall hookAfter(int call) {
        return hooks[file.u2(call + 1)];
    }

    private @Nullable HookCall hookFor(int ownerAt, int nameAt) {
        if (file.isWord(nameAt, Vocabulary.CONSTRUCTOR)) {
            // Every throwable passes through here as it is constructed.
            return isThrowable && file.text(ownerAt).equals("java/lang/Object") ? HookCall.COUNT_THIS : null;
        }
        return file.word(nameAt) == null ? null : Allocators.hookFor(file, ownerAt, nameAt);
    }
}
