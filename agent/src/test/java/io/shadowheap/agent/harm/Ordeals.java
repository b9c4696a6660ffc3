package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;

import io.shadowheap.agent.testing.FullGc;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** A host that runs out of everything. */
public final class Ordeals {
    static final int MARKED_BYTES = 32 * MIB;
    static final int HOARDED_OBJECTS = 10_000_000;

    private static final ExecutorService POOL = Executors.newSingleThreadExecutor();
    private static Object[] held;

    private Ordeals() {}

    public static void main(String[] args) throws Exception {
        Steps.serve(Ordeals.class);
    }

    @SuppressWarnings({"FutureReturnValueIgnored", "ThreadPriorityCheck"})
    static int virtualThreads() throws Exception {
        ExecutorService threads = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        AtomicInteger finished = new AtomicInteger();
        for (int wave = 0; wave < 20; wave++) {
            CountDownLatch done = new CountDownLatch(5000);
            for (int i = 0; i < 5000; i++) {
                threads.submit(() -> {
                    Steps.garbage = new int[124];
                    Thread.yield();
                    Thread.sleep(1);
                    Steps.garbage = new int[124];
                    finished.incrementAndGet();
                    done.countDown();
                    return null;
                });
            }
            done.await();
        }
        return finished.get();
    }

    static int stackOverflows() throws InterruptedException {
        AtomicInteger caught = new AtomicInteger();
        Runnable job = () -> {
            for (int round = 0; round < 100; round++) {
                try {
                    recurse(round);
                } catch (StackOverflowError expected) {
                    caught.incrementAndGet();
                }
            }
            for (int i = 0; i < MARKED_BYTES / 1024; i++) {
                Steps.garbage = new short[504];
            }
        };
        Thread thread = new Thread(null, job, "deep", 256 * 1024);
        thread.start();
        thread.join();
        return caught.get();
    }

    @SuppressWarnings("InfiniteRecursion") // It is meant to overflow.
    private static int recurse(int length) {
        Steps.garbage = new long[length];
        return recurse(length) + 1;
    }

    /** Keeps the heap full for longer than a tick of the agent's. */
    static String fullHeap() {
        long fullSince = 0;
        while (fullSince == 0 || System.nanoTime() - fullSince < 700_000_000) {
            try {
                held = new Object[] {held, new long[500]};
            } catch (OutOfMemoryError expected) {
                fullSince = fullSince == 0 ? System.nanoTime() : fullSince;
            }
        }
        held = null;
        for (int i = 0; i < MARKED_BYTES / 1024; i++) {
            Steps.garbage = new float[252];
        }
        return "recovered";
    }

    /** Returns once every loader has been collected. */
    static int redeploys() throws Exception {
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            loaders.add(deploy());
        }
        while (!loaders.stream().allMatch(loader -> loader.refersTo(null))) {
            FullGc.run();
            Thread.sleep(100);
        }
        return loaders.size();
    }

    private static WeakReference<ClassLoader> deploy() throws Exception {
        Generator loader = new Generator();
        IntConsumer application = loader.generate(0);
        POOL.submit(() -> application.accept(20)).get();
        return new WeakReference<>(loader);
    }

    /** The first name is loaded twice. */
    static int generatedClasses() throws Exception {
        new Generator().generate(0).accept(100);
        Generator loader = null;
        int classes = 0;
        for (; classes < 50_000; classes++) {
            loader = classes % 1000 == 0 ? new Generator() : loader;
            loader.generate(classes).accept(classes % 100 == 0 ? 2 : 1);
        }
        return classes;
    }

    static int hoard() {
        held = new Object[HOARDED_OBJECTS / 1000];
        for (int i = 0; i < held.length; i++) {
            Object[] shelf = new Object[1000];
            for (int j = 0; j < shelf.length; j++) {
                shelf[j] = new AtomicInteger();
            }
            held[i] = shelf;
        }
        // A concurrent cycle spares what is born while it runs, so it takes two to judge every object.
        FullGc.run();
        FullGc.run();
        return held.length;
    }

    static String drop() {
        held = null;
        FullGc.run();
        FullGc.run();
        return "dropped";
    }

    /** Loads copies of {@link Generated00000} under other numbers. */
    private static final class Generator extends ClassLoader {
        private static final String TEMPLATE = template();

        IntConsumer generate(int number) throws ReflectiveOperationException {
            String name = "Generated" + String.valueOf(100_000 + number).substring(1);
            byte[] bytes = TEMPLATE.replace("Generated00000", name).getBytes(StandardCharsets.ISO_8859_1);
            return (IntConsumer)
                    defineClass(null, bytes, 0, bytes.length).getConstructor().newInstance();
        }

        private static String template() {
            try (InputStream in = Ordeals.class.getResourceAsStream("Generated00000.class")) {
                return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }
    }
}
