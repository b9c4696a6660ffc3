package io.shadowheap.agent.support;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Makes threads that neither keep the host alive nor hold on to anything of the host's. */
public final class AgentThreads {
    /** Starts the name of every thread of the agent. */
    public static final String PREFIX = "shadowheap-";

    private AgentThreads() {}

    public static Thread create(String name, Runnable job) {
        OwnThread thread = new OwnThread(name, job);
        thread.setUncaughtExceptionHandler(thread);
        thread.setDaemon(true);
        thread.setContextClassLoader(AgentThreads.class.getClassLoader());
        return thread;
    }

    /** Whether the calling thread is one of ours; cheap enough for the allocation path. */
    public static boolean isCurrent() {
        return Thread.currentThread() instanceof OwnThread;
    }

    private static final class OwnThread extends Thread implements Thread.UncaughtExceptionHandler {
        OwnThread(String name, Runnable job) {
            super(rootGroup(), job, PREFIX + name, 0, false);
        }

        /** Ignores a host that interrupts every thread it can find, which would close our port and our files. */
        @Override
        public void interrupt() {
            if (isCurrent()) {
                super.interrupt();
            }
        }

        /** Keeps a failure of ours from the host's default handler, which may well end the JVM. */
        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            try {
                new Notices(System.err).say("the thread " + getName() + " failed; the application goes on: " + failure);
            } catch (Throwable ignored) {
                // The heap is full, and the JVM would print this one.
            }
        }
    }

    /** Those that are alive. */
    public static List<Thread> all() {
        return platformThreads().filter(OwnThread.class::isInstance).toList();
    }

    /** The host's too. */
    public static Stream<Thread> platformThreads() {
        ThreadGroup group = rootGroup();
        Thread[] threads = new Thread[group.activeCount() + 16];
        return Arrays.stream(threads, 0, group.enumerate(threads));
    }

    /** Waits for a thread to end: this long at most, or with 0 for as long as it takes. */
    public static void join(Thread thread, long patienceMillis) {
        try {
            thread.join(patienceMillis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Outside the group of main, so that a host that counts or interrupts its own threads misses ours. */
    public static ThreadGroup rootGroup() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }
}
