package io.shadowheap.agent.capture.sites;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Follows the results of NEW over the operand stack, to tell which constructor calls leave their object on top.
 * ASM's analysers would say the same, but need frames, which old classes lack, or several times the time.
 *
 * <p>Only the stack's upper part is modelled, from the lowest unconstructed object. Whatever is unknown counts as
 * some other value, so a doubt costs a hook and never yields code that fails to verify.
 */
abstract class NewTracker extends MethodVisitor {
    /** By how many slots each opcode grows the stack, with 'e' as zero; '.' where the operands decide. */
    private static final String GROWTH = "effffffffggfffggff...fgfgf....................dededddd" // to SALOAD
            + "dcdcd....................bababbbb" // to SASTORE
            + "dc.......dcdcdcdcdcdcdcdcdcdceeeedddddddcdcdce" // to IINC
            + "fefddeeffdedeeebddbbddddddcccccccceeedd" // to LOOKUPSWITCH
            + "dcdcde..........eeedeedd..dd"; // to IFNONNULL

    private static final Object OTHER = new Object();

    /** One entry a slot: OTHER, or a Label that stands for one NEW. */
    private final List<Object> stack = new ArrayList<>();

    private final Map<Label, List<Object>> stackAtJumps = new HashMap<>(2);

    NewTracker(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** Called before each instruction is passed on. */
    abstract void beforeInstruction(int opcode);

    /** Called after a constructor call that leaves its new object on top of the stack. */
    abstract void constructed();

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP) {
            beforeInstruction(opcode);
            shuffle(opcode);
        } else {
            step(opcode);
        }
        if (opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)) {
            stack.clear();
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        step(opcode);
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitVarInsn(int opcode, int index) {
        step(opcode);
        if (opcode == Opcodes.RET) {
            stack.clear();
        }
        super.visitVarInsn(opcode, index);
    }

    @Override
    public void visitIincInsn(int index, int increment) {
        step(Opcodes.IINC);
        super.visitIincInsn(index, increment);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.NEW) {
            beforeInstruction(opcode);
            stack.add(new Label());
        } else {
            step(opcode);
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        step(Opcodes.MULTIANEWARRAY, 1 - dimensions);
        super.visitMultiANewArrayInsn(descriptor, dimensions);
    }

    @Override
    public void visitLdcInsn(Object value) {
        int slots = value instanceof Long || value instanceof Double ? 2 : 1;
        step(Opcodes.LDC, value instanceof ConstantDynamic constant ? constant.getSize() : slots);
        super.visitLdcInsn(value);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        int slots = descriptor.charAt(0) == 'J' || descriptor.charAt(0) == 'D' ? 2 : 1;
        int receiver = opcode == Opcodes.GETFIELD || opcode == Opcodes.PUTFIELD ? 1 : 0;
        step(opcode, (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC ? slots : -slots) - receiver);
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        int growth = callGrowth(opcode, descriptor);
        int receiver = stack.size() + growth;
        boolean leavesNewObject = name.equals("<init>")
                && receiver > 0
                && stack.get(receiver) != OTHER
                && stack.get(receiver) == stack.get(receiver - 1);
        step(opcode, growth);
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (leavesNewObject) {
            stack.set(receiver - 1, OTHER);
            if (receiver == 1) {
                stack.clear();
            }
            constructed();
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        step(Opcodes.INVOKEDYNAMIC, callGrowth(Opcodes.INVOKESTATIC, descriptor));
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        step(opcode);
        if (opcode != Opcodes.JSR) {
            mayJumpTo(target);
        }
        if (opcode == Opcodes.GOTO || opcode == Opcodes.JSR) {
            stack.clear();
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
        switchTo(otherwise, targets);
        super.visitTableSwitchInsn(min, max, otherwise, targets);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
        switchTo(otherwise, targets);
        super.visitLookupSwitchInsn(otherwise, keys, targets);
    }

    /** Without frames, any path to a label will do: the verifier wants the same unconstructed objects on all. */
    @Override
    public void visitLabel(Label label) {
        if (stack.isEmpty() && !stackAtJumps.isEmpty()) {
            stack.addAll(stackAtJumps.getOrDefault(label, List.of()));
        }
        super.visitLabel(label);
    }

    @Override
    public void visitFrame(
            int type, int localCount, Object @Nullable [] locals, int stackCount, Object @Nullable [] types) {
        stack.clear();
        for (int i = 0; types != null && i < stackCount; i++) {
            if (types[i] instanceof Label) {
                stack.add(types[i]);
            } else {
                grow(Opcodes.LONG.equals(types[i]) || Opcodes.DOUBLE.equals(types[i]) ? 2 : 1);
            }
        }
        super.visitFrame(type, localCount, locals, stackCount, types);
    }

    private int callGrowth(int opcode, String descriptor) {
        if (stack.isEmpty()) {
            return 0;
        }
        int sizes = Type.getArgumentsAndReturnSizes(descriptor);
        return (sizes & 3) - (sizes >> 2) + (opcode == Opcodes.INVOKESTATIC ? 1 : 0);
    }

    private void switchTo(Label otherwise, Label[] targets) {
        step(Opcodes.LOOKUPSWITCH);
        mayJumpTo(otherwise);
        for (Label target : targets) {
            mayJumpTo(target);
        }
        stack.clear();
    }

    private void mayJumpTo(Label target) {
        if (!stack.isEmpty()) {
            stackAtJumps.put(target, new ArrayList<>(stack));
        }
    }

    private void step(int opcode) {
        step(opcode, GROWTH.charAt(opcode) - 'e');
    }

    /** The net growth is enough: no instruction turns an unconstructed object into a result. */
    private void step(int opcode, int growth) {
        beforeInstruction(opcode);
        grow(growth);
    }

    private void grow(int slots) {
        for (int i = slots; i > 0 && !stack.isEmpty(); i--) {
            stack.add(OTHER);
        }
        for (int i = slots; i < 0 && !stack.isEmpty(); i++) {
            stack.remove(stack.size() - 1);
        }
    }

    /** Does DUP to DUP2_X2, which copy one or two slots to below up to two more, and SWAP. */
    private void shuffle(int opcode) {
        if (stack.isEmpty()) {
            return;
        }
        int form = (opcode == Opcodes.SWAP ? Opcodes.DUP_X1 : opcode) - Opcodes.DUP;
        int copied = form / 3 + 1;
        int depth = copied + form % 3;
        while (stack.size() < depth) {
            stack.add(0, OTHER);
        }
        int below = stack.size() - depth;
        for (int i = 0; i < copied; i++) {
            stack.add(below, stack.get(stack.size() - 1 - i));
        }
        if (opcode == Opcodes.SWAP) {
            grow(-1);
        }
    }
}
