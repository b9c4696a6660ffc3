package io.shadowheap.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Ten times what a Tomcat usually holds: 200 threads at most, 3,500 classes, and half a million live objects. Every
 * thread keeps replacing some of the objects, with code from any of the classes.
 */
final class Crowd {
    private static final int THREADS = 2_000;
    private static final int CLASSES = 35_000;
    private static final int CLASSES_PER_LOADER = 500;
    private static final int CHAINS = 50_000;
    private static final int LINKS = 100;
    private static final long REST_NANOS = 10_000_000_000L;

    private final List<Supplier<?>> makers = new ArrayList<>();
    private final AtomicReferenceArray<Object> chains = new AtomicReferenceArray<>(CHAINS);

    private Crowd() {}

    /** The pattern for the classes, each of which gets a number of its own. */
    public static final class Link00000 implements Supplier<Object> {
        @Nullable
        Object next;

        @Override
        public Object get() {
            Link00000 first = this;
            for (int i = 0; i < LINKS; i++) {
                var link = new Link00000();
                link.next = first;
                first = link;
            }
            return first;
        }
    }

    private static final class Loader extends ClassLoader {
        Class<?> define(byte[] classFile) {
            return defineClass(null, classFile, 0, classFile.length);
        }
    }

    static void gather() throws IOException, ReflectiveOperationException {
        var crowd = new Crowd();
        crowd.defineClasses();
        for (int chain = 0; chain < CHAINS; chain++) {
            crowd.chains.set(chain, crowd.makers.get(chain % CLASSES).get());
        }
        for (int i = 0; i < THREADS; i++) {
            var thread = new Thread(crowd::replaceChains, "crowd-" + i);
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void defineClasses() throws IOException, ReflectiveOperationException {
        String pattern;
        try (InputStream in = requireNonNull(Crowd.class.getResourceAsStream("Crowd$Link00000.class"))) {
            pattern = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
        var loader = new Loader();
        for (int i = 1; i <= CLASSES; i++) {
            loader = i % CLASSES_PER_LOADER == 0 ? new Loader() : loader;
            String renamed = pattern.replace("Link00000", String.format(Locale.ROOT, "Link%05d", i));
            Class<?> maker = loader.define(renamed.getBytes(StandardCharsets.ISO_8859_1));
            makers.add((Supplier<?>) maker.getConstructor().newInstance());
        }
    }

    private void replaceChains() {
        var random = ThreadLocalRandom.current();
        while (true) {
            LockSupport.parkNanos(random.nextLong(2 * REST_NANOS));
            chains.set(
                    random.nextInt(CHAINS), makers.get(random.nextInt(CLASSES)).get());
        }
    }
}
