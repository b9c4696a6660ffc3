package io.shadowheap.agent.capture.sites;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.List;

/** Sends the classes that are loaded already through the JVM's transformers again. */
final class LoadedClasses {
    private LoadedClasses() {}

    /** The classes that can take hooks. Their loaders are asked now, before the JVM holds its own locks. */
    static List<Class<?>> hookable(Instrumentation instrumentation) {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
            // Neither of these two has a site, and redefining them throws away all compiled code.
            if (loaded != Object.class
                    && !loaded.getName().equals(InstalledHook.NAME)
                    && instrumentation.isModifiableClass(loaded)
                    && InstalledHook.isVisibleFrom(loaded.getClassLoader())) {
                classes.add(loaded);
            }
        }
        return classes;
    }

    /** Returns how many classes the JVM refused. One refusal fails a whole batch, so the batch is halved. */
    static int retransform(Instrumentation instrumentation, List<Class<?>> classes) {
        try {
            instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
            return 0;
        } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
            int half = classes.size() / 2;
            return half == 0
                    ? classes.size()
                    : retransform(instrumentation, classes.subList(0, half))
                            + retransform(instrumentation, classes.subList(half, classes.size()));
        }
    }
}
