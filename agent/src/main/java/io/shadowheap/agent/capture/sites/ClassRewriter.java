package io.shadowheap.agent.capture.sites;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts hooks into one class file, leaving out the methods that they would make too long. */
final class ClassRewriter extends ClassVisitor {
    /** HotSpot's HugeMethodLimit: a longer method stays in the interpreter. */
    private static final int JIT_LIMIT_BYTES = 8000;

    /** A hook is twice as long as the shortest allocating instruction. */
    private static final int MAX_GROWTH_FACTOR = 3;

    private final ClassReader reader;
    private final ClassOutline outline;
    private final String className;

    // By the method's position in the class file.
    private final @Nullable Skip[] leftOut;
    private final List<String> signatures = new ArrayList<>();

    private final List<SiteHooker> hookers = new ArrayList<>();
    private boolean isPatched;

    private ClassRewriter(ClassReader reader, ClassOutline outline) {
        super(Opcodes.ASM9);
        this.reader = reader;
        this.outline = outline;
        className = reader.getClassName();
        leftOut = new Skip[outline.methodCount()];
    }

    /** Returns the class with hooks, or null if it needs none or cannot take them. */
    static byte @Nullable [] rewrite(byte[] classFile, Tally tally) {
        try {
            ClassReader reader = new ClassReader(classFile);
            ClassOutline outline = new ClassOutline(classFile, reader);
            return outline.needsHooks() ? new ClassRewriter(reader, outline).rewrite(tally) : null;
        } catch (ClassTooLargeException e) {
            tally.skip(Skip.CONSTANT_POOL_FULL, 1);
        } catch (RuntimeException e) {
            tally.skip(Skip.UNREADABLE_CLASS, 1);
        }
        return null;
    }

    private byte @Nullable [] rewrite(Tally tally) {
        byte[] result = tryWriting();
        while (result == null) {
            result = tryWriting();
        }
        for (Skip reason : leftOut) {
            if (reason != null) {
                tally.skip(reason, 1);
            }
        }
        boolean hasHooks = isPatched;
        for (SiteHooker hooker : hookers) {
            hasHooks |= hooker.hasHooks();
            if (hooker.missesSites()) {
                tally.skip(Skip.OBJECT_NOT_ON_STACK, 1);
            }
        }
        if (!hasHooks) {
            return null;
        }
        tally.classRewritten();
        return result;
    }

    /** Returns null after finding one more method to leave out. */
    private byte @Nullable [] tryWriting() {
        ClassWriter writer = new ClassWriter(reader, 0);
        cv = writer;
        signatures.clear();
        hookers.clear();
        reader.accept(this, 0);
        try {
            byte[] result = writer.toByteArray();
            return leaveOutWhatOutgrewTheJit(result) ? null : result;
        } catch (MethodTooLargeException e) {
            int method = signatures.indexOf(e.getMethodName().concat(e.getDescriptor()));
            if (leftOut[method] != null) {
                throw e;
            }
            leftOut[method] = Skip.METHOD_TOO_LARGE;
            return null;
        }
    }

    private boolean leaveOutWhatOutgrewTheJit(byte[] result) {
        boolean found = false;
        ClassOutline grown = null;
        for (int method = 0; method < leftOut.length; method++) {
            int codeBytes = outline.codeBytes(method);
            if (leftOut[method] == null
                    && codeBytes <= JIT_LIMIT_BYTES
                    && codeBytes * MAX_GROWTH_FACTOR > JIT_LIMIT_BYTES
                    && !signatures.get(method).startsWith("<clinit>")) {
                grown = grown == null ? new ClassOutline(result, new ClassReader(result)) : grown;
                if (grown.codeBytes(method) > JIT_LIMIT_BYTES) {
                    leftOut[method] = Skip.JIT_SIZE_LIMIT;
                    found = true;
                }
            }
        }
        return found;
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        int method = signatures.size();
        signatures.add(outline.mayAllocate(method) ? name.concat(descriptor) : "");
        MethodVisitor code = super.visitMethod(access, name, descriptor, signature, exceptions);
        if (!outline.mayAllocate(method)
                || leftOut[method] != null
                || Allocators.hookFor(className, name, descriptor) != null
                || JdkPatch.countsFor(className, name)) {
            return code;
        }
        if (JdkPatch.appliesTo(className, name, descriptor)) {
            isPatched = true;
            code = new JdkPatch(code, name);
        }
        SiteHooker hooker = new SiteHooker(code);
        hookers.add(hooker);
        return hooker;
    }
}
