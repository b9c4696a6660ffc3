package io.shadowheap.agent.stacks;

import io.shadowheap.agent.support.JdkInternals;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Tells a Throwable's frames apart without naming them, which would cost twenty times as much. HotSpot
 * keeps them in linked chunks of parallel arrays; a self-test checks that this JVM does too.
 */
final class Backtraces {
    private static final int METHODS = 0;
    private static final int POSITIONS = 1;
    private static final int CLASSES = 2;
    private static final int NAMES = 3;

    private @Nullable Field backtrace;

    Backtraces(Instrumentation instrumentation) {
        JdkInternals.open(instrumentation, Object.class, "java.lang");
        try {
            Field field = Throwable.class.getDeclaredField("backtrace");
            field.setAccessible(true);
            backtrace = field;
            if (!passesSelfTest(40)) {
                backtrace = null;
            }
        } catch (ReflectiveOperationException | RuntimeException otherLayout) {
            backtrace = null;
        }
    }

    /** Whether the JVM ran out of heap while it filled this stack in. Asking for its frames would then throw. */
    boolean isLost(Throwable stack) {
        return backtrace != null && firstChunk(stack) == null;
    }

    /** Writes a non-zero key for each frame, innermost first, as far as there is room; returns how many. */
    int read(Throwable stack, long[] keys) {
        int depth = 0;
        Object[] chunk = firstChunk(stack);
        while (chunk != null) {
            short[] methods = (short[]) chunk[METHODS];
            int[] positions = (int[]) chunk[POSITIONS];
            Object[] classes = (Object[]) chunk[CLASSES];
            long[] names = (long[]) chunk[NAMES];
            for (int i = 0; i < classes.length && classes[i] != null && depth < keys.length; i++) {
                long key = mix(names[i], System.identityHashCode(classes[i]));
                keys[depth++] = mix(key, ((long) methods[i] << 32) ^ positions[i]) | 1;
            }
            chunk = nextChunk(chunk);
        }
        return depth;
    }

    private Object @Nullable [] firstChunk(Throwable stack) {
        try {
            return backtrace == null ? null : (Object[]) backtrace.get(stack);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Its place differs between releases; no other slot holds an array that starts with the methods. */
    private static Object @Nullable [] nextChunk(Object[] chunk) {
        for (int slot = NAMES + 1; slot < chunk.length; slot++) {
            if (chunk[slot] instanceof Object[] next && next.length > NAMES && next[METHODS] instanceof short[]) {
                return next;
            }
        }
        return null;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    }

    /** On a stack of several chunks: as many keys as frames, alike for like frames and different otherwise. */
    private boolean passesSelfTest(int framesToAdd) {
        if (framesToAdd > 0) {
            return passesSelfTest(framesToAdd - 1);
        }
        Throwable stack = new Throwable();
        int frames = stack.getStackTrace().length;
        long[] keys = new long[frames + 1];
        return frames > 2 && read(stack, keys) == frames && keys[0] != keys[1] && keys[1] == keys[2];
    }
}
