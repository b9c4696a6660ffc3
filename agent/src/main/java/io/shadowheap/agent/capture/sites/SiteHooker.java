package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Adds {@code DUP; INVOKESTATIC} after each allocation of one method: four bytes, and no new frame or local. */
final class SiteHooker extends NewTracker {
    private static final int MAX_STACK = 0xFFFF;

    private int unseenObjects;
    private boolean hasHooks;
    private boolean needsStack;

    /** An object's hook waits for the next instruction, since one that is thrown at once needs none. */
    private boolean isHookDue;

    SiteHooker(MethodVisitor next) {
        super(next);
    }

    boolean hasHooks() {
        return hasHooks;
    }

    /** Whether some NEW is never on top of the stack after its constructor. */
    boolean missesSites() {
        return unseenObjects > 0;
    }

    @Override
    void constructed() {
        unseenObjects--;
        isHookDue = true;
    }

    @Override
    void beforeInstruction(int opcode) {
        if (isHookDue && opcode != Opcodes.ATHROW) {
            hook(HookCall.COUNT_INSTANCE);
        }
        isHookDue = false;
    }

    @Override
    public void visitLabel(Label label) {
        beforeInstruction(Opcodes.NOP);
        super.visitLabel(label);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        super.visitTypeInsn(opcode, type);
        if (opcode == Opcodes.NEW) {
            unseenObjects++;
        } else if (opcode == Opcodes.ANEWARRAY) {
            hookResult(HookCall.COUNT);
        }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        super.visitIntInsn(opcode, operand);
        if (opcode == Opcodes.NEWARRAY) {
            hookResult(HookCall.COUNT);
        }
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        super.visitMultiANewArrayInsn(descriptor, dimensions);
        hookResult(HookCall.COUNT_TREE);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        hookResult(Allocators.hookFor(owner, name, descriptor));
    }

    /** The first JIT tier inlines by stack size too, and after a constructor call there is always room. */
    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        super.visitMaxs(needsStack ? Math.min(maxStack + 1, MAX_STACK) : maxStack, maxLocals);
    }

    private void hookResult(@Nullable HookCall call) {
        if (call != null) {
            needsStack = true;
            hook(call);
        }
    }

    private void hook(HookCall call) {
        hasHooks = true;
        mv.visitInsn(Opcodes.DUP);
        call.emit(mv);
    }
}
