package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;

import org.objectweb.asm.Opcodes;

/** Finds the instructions of a method after which a new object is on top of the stack. */
final class SiteFinder {
    final Insertions insertions = new Insertions();

    private final ClassFile file;
    private final NewTracker tracker = new NewTracker();
    private final @Nullable JdkPatch patch;
    private int unseenObjects;
    private boolean callsHook;

    SiteFinder(ClassFile file) {
        this.file = file;
        patch = JdkPatch.of(file);
    }

    /** Fills {@link #insertions} for the method at this place. */
    void search(int method, Code code) {
        insertions.clear();
        tracker.reset();
        unseenObjects = 0;
        callsHook = false;
        if (patch != null && patch.startsWithHook(method)) {
            add(0, HookCall.BEFORE_DEFINING);
        }
        byte[] bytes = file.bytes;
        boolean isTracking = false;
        for (int at = code.start; at < code.end; at = code.next(at)) {
            if (isTracking || (bytes[at] & 0xFF) >= Opcodes.INVOKEVIRTUAL) {
                inspect(method, code, at);
                isTracking = !tracker.isIdle();
            }
        }
        // A method has its hooks already if another agent hands back what it once saw.
        if (callsHook || (insertions.count() > 0 && isCountedByCallers(method))) {
            insertions.clear();
            unseenObjects = 0;
        }
    }

    /** Whether some NEW of the last method is never on top of the stack after its constructor. */
    boolean missedSites() {
        return unseenObjects > 0;
    }

    private void inspect(int method, Code code, int at) {
        int opcode = file.u1(at);
        int next = code.next(at);
        if ((opcode == Opcodes.NEW || !tracker.isIdle()) && tracker.leavesNewObject(code, at)) {
            unseenObjects--;
            // Throwables count themselves, which keeps the many methods that only check and throw as short as they are.
            if (file.u1(next) != Opcodes.ATHROW) {
                // The constructor's receiver has left room on the stack. C1 inlines by stack size too.
                insertions.add(next - code.start, HookCall.COUNT, 0);
            }
            return;
        }
        switch (opcode) {
            case Opcodes.NEW -> unseenObjects++;
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> add(next - code.start, HookCall.COUNT);
            case Opcodes.MULTIANEWARRAY -> add(next - code.start, HookCall.COUNT_TREE);
            case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESPECIAL, Opcodes.INVOKESTATIC ->
                add(next - code.start, hookAfterCall(method, at));
            default -> {}
        }
    }

    private @Nullable HookCall hookAfterCall(int method, int call) {
        int owner = file.ownerOf(call);
        callsHook |= file.isText(owner, InstalledHook.INTERNAL_NAME);
        HookCall patched = patch == null ? null : patch.hookAfter(method, call);
        return patched != null ? patched : Allocators.hookFor(file, owner, file.nameOf(call));
    }

    private boolean isCountedByCallers(int method) {
        return Allocators.hookFor(file, file.constant(file.reader.header + 2), method + 2) != null
                || (patch != null && patch.countsFor(method));
    }

    private void add(int offset, @Nullable HookCall call) {
        if (call != null) {
            insertions.add(offset, call, call.stackSlots);
        }
    }
}
