package io.shadowheap.agent.capture.sites;

import java.lang.instrument.Instrumentation;

/** An agent that only lends a host its Instrumentation. */
public final class Bench {
    private static Instrumentation instrumentation;

    private Bench() {}

    public static void premain(String options, Instrumentation given) {
        instrumentation = given;
    }

    static Instrumentation instrumentation() {
        return instrumentation;
    }

    /** Prints a result for {@link Reports} to read. */
    static void report(String key, Object value) {
        System.out.println(key + " = " + value);
    }
}
