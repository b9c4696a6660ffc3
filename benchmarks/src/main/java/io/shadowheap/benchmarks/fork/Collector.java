package io.shadowheap.benchmarks.fork;

/** The collectors that the shadow heap mirrors. */
public enum Collector {
    SERIAL("Serial"),
    PARALLEL("Parallel"),
    G1("G1");

    private final String title;

    Collector(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    String flag() {
        return "-XX:+Use" + title + "GC";
    }
}
