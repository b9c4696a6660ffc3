package io.shadowheap.simulator.rules;

/** A HotSpot garbage collector. */
public enum Collector {
    SERIAL("Serial"),
    PARALLEL("Parallel"),
    G1("G1"),
    CMS("CMS"),
    ZGC("ZGC"),
    SHENANDOAH("Shenandoah"),
    EPSILON("Epsilon"),
    OTHER("an unknown collector");

    private final String title;

    Collector(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether a live JVM under this collector gets a shadow heap. */
    public boolean isMirrored() {
        return this == SERIAL || this == PARALLEL || this == G1;
    }
}
