package io.shadowheap.agent.listener;

import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Loads a copy of the HTTP service and its libraries that can be thrown away. A class whose initialiser meets the
 * host's OutOfMemoryError stays broken for as long as its loader lives, and a full heap is just when people look.
 */
final class ServiceLibraries extends ClassLoader {
    private static final String SERVICE = "io.shadowheap.agent.web.HttpService";
    private static final List<String> OWN_PREFIXES = List.of(
            "io.shadowheap.agent.web.",
            "io.shadowheap.agent.metrics.",
            "io.shadowheap.agent.report.",
            "io.shadowheap.agent.support.Json",
            "com.google.gson.",
            "io.micrometer.",
            "io.prometheus.",
            "org.apache.hc.",
            "org.HdrHistogram.");
    /** With a copy of its own, Gson would not know the annotations on the agent's other classes. */
    private static final String SHARED_PREFIX = "com.google.gson.annotations.";

    /** Outlives a detach, so that attaching again loads nothing twice. */
    private static @Nullable ServiceLibraries current;

    ServiceLibraries(ClassLoader agent) {
        // The name is what marks a stack frame as the agent's.
        super(agent.getName(), agent);
    }

    static synchronized Service start(Port port, AgentOptions options, HeapView view, Notices notices) {
        if (current == null) {
            current = new ServiceLibraries(ServiceLibraries.class.getClassLoader());
        }
        try {
            return current.loadClass(SERVICE)
                    .asSubclass(Service.class)
                    .getConstructor(Port.class, AgentOptions.class, HeapView.class, Notices.class)
                    .newInstance(port, options, view, notices);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new IllegalStateException(String.valueOf(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    static synchronized void discard() {
        current = null;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String prefix : OWN_PREFIXES) {
            if (name.startsWith(prefix) && !name.startsWith(SHARED_PREFIX)) {
                Class<?> loaded = findLoadedClass(name);
                return loaded == null ? findClass(name) : loaded;
            }
        }
        return getParent().loadClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in =
                getParent().getResourceAsStream(name.replace('.', '/').concat(".class"))) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length, ServiceLibraries.class.getProtectionDomain());
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
