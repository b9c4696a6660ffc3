package io.shadowheap.agent.capture.sites;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jdk.internal.misc.Unsafe;

/** Sends the classes that are loaded already through the JVM's transformers again. */
final class LoadedClasses {
    private final Instrumentation instrumentation;
    private final RewriteTally tally;

    LoadedClasses(Instrumentation instrumentation, RewriteTally tally) {
        this.instrumentation = instrumentation;
        this.tally = tally;
    }

    /** Call it once the transformer is in place. */
    void hook() {
        Set<Class<?>> seen = new HashSet<>();
        hook(seen);
        // No transformer sees what a transformer loads, nor what another thread was halfway through loading.
        hook(seen);
    }

    /** Call it once the transformer is gone: the JVM then starts from the bytes that it had before the hooks. */
    void restore() {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
            if (tally.mayBeRewritten(loaded) && isModifiable(loaded)) {
                classes.add(loaded);
            }
        }
        retransform(classes);
    }

    private void hook(Set<Class<?>> seen) {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
            if (!seen.add(loaded) || !isModifiable(loaded)) {
                continue;
            }
            // The loader is asked now, before the JVM holds its own locks.
            if (InstalledHook.isVisibleFrom(loaded.getClassLoader())) {
                classes.add(loaded);
            } else {
                tally.skip(Skip.HOOK_NOT_VISIBLE, 1);
            }
        }
        tally.skip(Skip.RETRANSFORM_REFUSED, retransform(classes));
    }

    private boolean isModifiable(Class<?> loaded) {
        // Neither of these two has a site, and redefining them throws away all compiled code.
        return loaded != Object.class
                && !loaded.getName().equals(InstalledHook.NAME)
                && instrumentation.isModifiableClass(loaded);
    }

    /** Returns how many classes the JVM refused. Those that it has not initialized go apart: some cannot be linked. */
    private int retransform(List<Class<?>> classes) {
        List<Class<?>> sound = new ArrayList<>();
        List<Class<?>> doubtful = new ArrayList<>();
        for (Class<?> loaded : classes) {
            (Unsafe.getUnsafe().shouldBeInitialized(loaded) && !loaded.isInterface() ? doubtful : sound).add(loaded);
        }
        return retransformBatch(sound) + retransformBatch(doubtful);
    }

    /** One refusal fails a whole batch, so the batch is halved. */
    private int retransformBatch(List<Class<?>> classes) {
        try {
            instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
            return 0;
        } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
            int half = classes.size() / 2;
            return half == 0
                    ? classes.size()
                    : retransformBatch(classes.subList(0, half))
                            + retransformBatch(classes.subList(half, classes.size()));
        }
    }
}
