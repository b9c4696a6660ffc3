package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds the instructions of a method after which a new object is on top of the stack. */
final class SiteFinder {
    /** The method through which every hidden class is defined, in a class that is nested in System. */
    private static final String CLASS_DEFINER = "(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[B"
            + "Ljava/security/ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;";

    /** By opcode. */
    private static final @Nullable HookCall[] HOOK_AFTER = new HookCall[256];

    static {
        HOOK_AFTER[Opcodes.NEWARRAY] = HookCall.COUNT;
        HOOK_AFTER[Opcodes.ANEWARRAY] = HookCall.COUNT;
        HOOK_AFTER[Opcodes.MULTIANEWARRAY] = HookCall.COUNT_TREE;
    }

    final Insertions insertions = new Insertions();

    private final ClassFile file;
    private final Callees callees;
    private final NewTracker tracker = new NewTracker();
    private boolean callsHook;

    SiteFinder(ClassFile file) {
        this.file = file;
        callees = new Callees(file);
    }

    /** Fills {@link #insertions} for the method at this place. */
    void search(int method, Code code) {
        insertions.clear();
        tracker.reset(code);
        callsHook = false;
        boolean isOfInterest = file.word(method + 2) != null && !file.isWord(method + 2, Vocabulary.CONSTRUCTOR);
        if (isOfInterest && !startSpecialMethod(method)) {
            return;
        }
        int at = code.start;
        while (at < code.end) {
            int next = code.next(at);
            HookCall hook = file.u1(at) >= Opcodes.INVOKEVIRTUAL || !tracker.isIdle() ? inspect(code, at, next) : null;
            if (hook != null) {
                insertions.add(next - code.start, hook);
            }
            at = next;
        }
        // A method has its hooks already if another agent hands back what it once saw.
        if (callsHook) {
            insertions.clear();
            tracker.reset(code);
        }
    }

    /** Whether some NEW of the last method is never on top of the stack after its constructor. */
    boolean missedSites() {
        return tracker.lostObjects();
    }

    /** False for a method whose callers count what it allocates. */
    private boolean startSpecialMethod(int method) {
        if (file.name().startsWith("java/lang/System$")
                && file.isWord(method + 2, Vocabulary.CLASS_DEFINER)
                && file.text(method + 4).equals(CLASS_DEFINER)) {
            insertions.add(0, HookCall.BEFORE_DEFINING);
        }
        return Allocators.hookFor(file, file.constant(file.reader.header + 2), method + 2) == null;
    }

    private @Nullable HookCall inspect(Code code, int at, int next) {
        int opcode = file.u1(at);
        if ((opcode == Opcodes.NEW || !tracker.isIdle()) && tracker.leavesNewObject(code, at)) {
            // Throwables count themselves, which keeps the many methods that only check and throw as short as they are.
            return file.u1(next) == Opcodes.ATHROW ? null : HookCall.COUNT_CONSTRUCTED;
        }
        if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKESTATIC) {
            callsHook |= file.isWord(file.ownerOf(at), InstalledHook.INTERNAL_NAME);
            return callees.hookAfter(at);
        }
        return HOOK_AFTER[opcode];
    }
}
