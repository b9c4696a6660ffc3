package io.shadowheap.agent.isolation;

import com.sun.jna.internal.Cleaner;

/**
 * Replaces JNA's Cleaner, whose thread would join the host's thread group, hold its context class loader and outlast a
 * detach. What the agent has JNA allocate is needed for the JVM's life anyway.
 */
public final class PrivateCleaner {
    private PrivateCleaner() {}

    public static PrivateCleaner getCleaner() {
        return new PrivateCleaner();
    }

    public Cleaner.Cleanable register(Object owner, Runnable cleanUp) {
        return new Cleaner.Cleanable() {
            @Override
            public void clean() {
                cleanUp.run();
            }
        };
    }
}
