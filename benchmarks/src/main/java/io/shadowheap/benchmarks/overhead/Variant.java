package io.shadowheap.benchmarks.overhead;

import java.util.Locale;

/** What is loaded into the measured JVM; {@link Tools} says how. */
enum Variant {
    NONE("no agent"),
    /** No agent once more, which shows the machine's noise. */
    CONTROL("control"),
    /** No agent, and no escape analysis: the least that passing every object to a hook can cost. */
    ESCAPING("no escape analysis"),
    SITES("`sites`"),
    JVM("`jvm`"),
    INSTRUMENTER("java-allocation-instrumenter"),
    ASYNC("async-profiler"),
    JFR("JFR");

    private final String title;

    Variant(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    boolean isOurs() {
        return this == SITES || this == JVM;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
