package io.shadowheap.agent.capture.sites;

import org.jspecify.annotations.Nullable;

/**
 * Puts hooks into one class file, leaving out the methods that they would make too long. It splices bytes, because
 * parsing and writing each method with ASM's visitors costs a starting host several times as much.
 */
final class ClassRewriter {
    /** HotSpot's HugeMethodLimit: a longer method stays in the interpreter. */
    private static final int JIT_LIMIT_BYTES = 8000;

    private static final int MAX_POOL_COUNT = 0xFFFF;
    private static final int POOL_COUNT_AT = 8;

    private final ClassFile file;
    private final RewriteTally tally;
    private final SiteFinder finder;
    private final HookConstants constants;

    /** What follows the constant pool, as far as {@link #copied}. Most classes need none. */
    private @Nullable ClassBuffer body;

    private int copied;
    private boolean hasHooks;

    private ClassRewriter(ClassFile file, RewriteTally tally) {
        this.file = file;
        this.tally = tally;
        finder = new SiteFinder(file);
        constants = new HookConstants(file.reader.getItemCount());
        copied = file.reader.header;
    }

    /** Returns the class with hooks, or null if it needs none or cannot take them. */
    static byte @Nullable [] rewrite(byte[] classFile, RewriteTally tally) {
        try {
            return new ClassRewriter(new ClassFile(classFile), tally).rewrite();
        } catch (RuntimeException e) {
            tally.skip(Skip.UNREADABLE_CLASS, 1);
            return null;
        }
    }

    private byte @Nullable [] rewrite() {
        int methods = file.methods();
        int method = methods + 2;
        for (int left = file.u2(methods); left > 0; left--) {
            int attribute = file.attribute(method, Vocabulary.CODE);
            Skip skip = attribute == 0 ? null : hook(method, new Code(file, attribute));
            if (skip != null) {
                tally.skip(skip, 1);
            }
            method = file.afterMember(method);
        }
        if (!hasHooks) {
            return null;
        } else if (constants.poolCount() > MAX_POOL_COUNT) {
            tally.skip(Skip.CONSTANT_POOL_FULL, 1);
            return null;
        }
        byte[] result = assemble();
        tally.classRewritten(file.name());
        return result;
    }

    /** Returns why the method lacks some or all of its hooks, if it does. */
    private @Nullable Skip hook(int method, Code code) {
        finder.search(method, code);
        Skip missed = finder.missedSites() ? Skip.OBJECT_NOT_ON_STACK : null;
        Insertions insertions = finder.insertions;
        if (insertions.count() == 0) {
            return missed;
        }
        if (code.length() <= JIT_LIMIT_BYTES
                && code.length() + insertions.growthBytes() > JIT_LIMIT_BYTES
                && !file.isWord(method + 2, Vocabulary.INITIALIZER)) {
            return Skip.JIT_SIZE_LIMIT;
        }
        // A hook makes at most one frame two bytes longer.
        ClassBuffer out = bodyUpTo(code.attribute, insertions.growthBytes() + 2 * insertions.count());
        int before = out.size();
        Skip refused = new CodeWriter(code, insertions, out).write(constants);
        if (refused != null) {
            out.truncate(before);
            return refused;
        }
        copied = file.afterAttribute(code.attribute);
        hasHooks = true;
        return missed;
    }

    /** Leaves room for the rest of the class, and for this much growth. */
    private ClassBuffer bodyUpTo(int place, int growthBytes) {
        int restBytes = file.bytes.length - copied;
        if (body == null) {
            body = new ClassBuffer(restBytes + restBytes / 8);
        }
        body.reserve(restBytes + growthBytes);
        body.copy(file.bytes, copied, place);
        copied = place;
        return body;
    }

    private byte[] assemble() {
        ClassBuffer rest = bodyUpTo(file.bytes.length, 0);
        ClassBuffer out = new ClassBuffer(file.reader.header + constants.added().size() + rest.size());
        out.copy(file.bytes, 0, file.reader.header);
        out.setU2(POOL_COUNT_AT, constants.poolCount());
        out.copy(constants.added());
        out.copy(rest);
        return out.toArray();
    }
}
