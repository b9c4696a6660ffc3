package io.shadowheap.agent.capture.sites;

/** The constants that a class needs to call the hook. They go at the end of its pool, so no index changes. */
final class HookConstants {
    private static final int CONSTANT_CLASS = 7;
    private static final int CONSTANT_METHOD = 10;
    private static final int CONSTANT_NAME_AND_TYPE = 12;
    private static final int ROOM_FOR_ALL_BYTES = 512;

    private final ClassBuffer added = new ClassBuffer(ROOM_FOR_ALL_BYTES);
    private final int[] methodIndexes = new int[HookCall.KINDS];
    private final int classIndex;
    private int count;

    HookConstants(int poolCount) {
        count = poolCount;
        int name = addText(InstalledHook.INTERNAL_NAME);
        added.u1(CONSTANT_CLASS);
        added.u2(name);
        classIndex = count++;
    }

    /** The size of the whole pool, which may be more than a class file can hold. */
    int poolCount() {
        return count;
    }

    ClassBuffer added() {
        return added;
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box, and reflect from inside the transformer.
    int indexOf(HookCall call) {
        int slot = call.constantsOwner().ordinal();
        if (methodIndexes[slot] == 0) {
            int nameAndType = addPair(CONSTANT_NAME_AND_TYPE, addText(call.method), addText(call.descriptor));
            methodIndexes[slot] = addPair(CONSTANT_METHOD, classIndex, nameAndType);
        }
        return methodIndexes[slot];
    }

    private int addText(String ascii) {
        added.u1(ClassFile.CONSTANT_UTF8);
        added.text(ascii);
        return count++;
    }

    private int addPair(int tag, int first, int second) {
        added.u1(tag);
        added.u2(first);
        added.u2(second);
        return count++;
    }
}
