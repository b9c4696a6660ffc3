package io.shadowheap.launcher;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;

/** The jar's entry points. They load on Java 8, and nothing escapes those that run inside a host. */
public final class Launcher {
    private static final int OLDEST_JAVA = 17;

    /** Kept for the JVM's life, so that attaching again loads nothing twice. */
    private static @Nullable ClassLoader agentLoader;

    private Launcher() {}

    public static void premain(@Nullable String options, Instrumentation instrumentation) {
        runAgent("premain", options, instrumentation);
    }

    public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
        runAgent("agentmain", options, instrumentation);
    }

    public static void main(String[] args) throws Throwable {
        if (isTooOld()) {
            System.err.println("shadowheap: " + tooOld());
            System.exit(2);
        }
        // Named apart from the agent's loader, so that the demo counts as a host when it is watched.
        ClassLoader loader = PrivateLoader.open("shadowheap-cli");
        Thread.currentThread().setContextClassLoader(loader);
        try {
            loader.loadClass("io.shadowheap.agent.cli.Main")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) args);
        } catch (InvocationTargetException e) {
            throw causeOf(e);
        }
    }

    private static synchronized void runAgent(String entry, @Nullable String options, Instrumentation instrumentation) {
        try {
            if (isTooOld()) {
                System.err.println("shadowheap: " + tooOld() + ", so the agent is off");
                return;
            }
            if (agentLoader == null) {
                agentLoader = PrivateLoader.open("shadowheap");
            }
            agentLoader
                    .loadClass("io.shadowheap.agent.Agent")
                    .getMethod(entry, String.class, Instrumentation.class)
                    .invoke(null, options == null ? "" : options, instrumentation);
        } catch (Throwable e) {
            // Anything thrown from premain aborts the JVM.
            Throwable cause = causeOf(e);
            System.err.println("shadowheap: the agent could not start, so it is off: "
                    + (cause instanceof SecurityException ? "it needs a JVM with no security manager" : cause));
        }
    }

    private static Throwable causeOf(Throwable e) {
        Throwable cause = e.getCause();
        return cause == null ? e : cause;
    }

    private static boolean isTooOld() {
        return Double.parseDouble(System.getProperty("java.specification.version")) < OLDEST_JAVA;
    }

    private static String tooOld() {
        return "this is Java " + System.getProperty("java.specification.version") + " and shadowheap needs "
                + OLDEST_JAVA + " or later";
    }
}
