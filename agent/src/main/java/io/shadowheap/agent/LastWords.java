package io.shadowheap.agent;

import io.shadowheap.agent.support.JdkInternals;
import java.lang.instrument.Instrumentation;
import jdk.internal.access.SharedSecrets;

/** Runs one job as the JVM exits, after all of the host's own shutdown hooks. */
final class LastWords {
    /** The JDK uses slots 0 to 2, of which 1 runs the application's hooks. */
    private static final int FIRST_FREE_SLOT = 6;

    private static final int SLOTS = 10;

    private static boolean registered;

    private LastWords() {}

    /** Only the first call has an effect: a slot cannot be given back. */
    static void register(Instrumentation instrumentation, Runnable job) {
        JdkInternals.open(instrumentation, Object.class, "jdk.internal.access");
        for (int slot = FIRST_FREE_SLOT; slot < SLOTS && !registered; slot++) {
            try {
                SharedSecrets.getJavaLangAccess().registerShutdownHook(slot, false, job);
                registered = true;
            } catch (InternalError taken) {
                // Another tool has this slot.
            }
        }
    }
}
