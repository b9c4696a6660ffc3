package io.shadowheap.agent.support;

import java.util.concurrent.ThreadFactory;

/** Makes threads that neither keep the host alive nor hold on to anything of the host's. */
public final class AgentThreads {
    /** Starts the name of every thread of the agent. */
    public static final String PREFIX = "shadowheap-";

    private AgentThreads() {}

    public static Thread create(String name, Runnable job) {
        Thread thread = new Thread(rootGroup(), job, PREFIX + name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(AgentThreads.class.getClassLoader());
        return thread;
    }

    public static ThreadFactory factory(String name) {
        return job -> create(name, job);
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
