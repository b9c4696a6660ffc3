package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;

/** A host that looks at, and meddles with, what it shares with the agent. It takes a directory of its own. */
public final class Meddler {
    private static Path directory;

    private Meddler() {}

    public static void main(String[] args) throws Exception {
        directory = Path.of(args[0]);
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, e) -> Runtime.getRuntime().halt(1));
        Steps.serve(Meddler.class);
    }

    /** Sets what the JDK reads only once, and tells what became of it. */
    static List<Object> lateSettings() throws IOException {
        System.setProperty("java.security.egd", "file:/dev/./urandom");
        System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "13");
        System.setProperty("user.timezone", "Asia/Kathmandu");
        System.setProperty("java.io.tmpdir", directory.toString());
        File temporary = File.createTempFile("meddler", null);
        Files.delete(temporary.toPath());
        return List.of(
                new SecureRandom().getAlgorithm(),
                ForkJoinPool.getCommonPoolParallelism(),
                TimeZone.getDefault().getID(),
                temporary.toPath().startsWith(directory));
    }

    /** The threads that are in this one's group or hold its class loader, as a container's leak check finds them. */
    static List<String> ownThreads() {
        Thread self = Thread.currentThread();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> self.getThreadGroup().equals(thread.getThreadGroup())
                        || self.getContextClassLoader().equals(thread.getContextClassLoader()))
                .map(Thread::getName)
                .sorted()
                .toList();
    }

    /** Says whether this thread is still interrupted after it has been sampled. */
    static boolean interruptAll() {
        Thread.getAllStackTraces().keySet().forEach(Thread::interrupt);
        Steps.churn(32 * MIB);
        return Thread.interrupted();
    }

    static boolean finalizers() throws InterruptedException {
        CountDownLatch finalized = new CountDownLatch(20_000);
        for (int i = 0; i < 20_000; i++) {
            new Object() {
                @Override
                @SuppressWarnings({"deprecation", "removal", "Finalize"})
                protected void finalize() {
                    finalized.countDown();
                }
            };
        }
        do {
            System.gc();
        } while (!finalized.await(100, TimeUnit.MILLISECONDS));
        return true;
    }

    /** How many exceptions Flight Recorder sees on this thread while it only allocates. */
    static long recordedExceptions() throws IOException {
        Path file = directory.resolve("exceptions.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.JavaExceptionThrow").withStackTrace();
            recording.start();
            Steps.churn(32 * MIB);
            recording.dump(file);
        }
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getStackTrace() != null)
                .flatMap(event -> event.getStackTrace().getFrames().stream())
                .filter(frame -> frame.getMethod().getName().equals("churn"))
                .count();
    }

    /** Kills the agent's main thread, as a container does with threads that it takes for leaks. */
    @SuppressWarnings({"deprecation", "removal"})
    static boolean stopTracer() throws InterruptedException {
        Thread tracer = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("shadowheap-tracer"))
                .findFirst()
                .orElseThrow();
        tracer.stop();
        tracer.join();
        Steps.churn(32 * MIB);
        return Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("shadowheap"));
    }
}
