package io.shadowheap.benchmarks.workloads;

import java.util.EnumSet;
import java.util.List;

/** The programs measured, each with the two young generations it is measured in. */
public enum Workload {
    H2(128, 8),
    LUCENE(160, 8),
    JACKSON(192, 24),
    RHINO(128, 8),
    ECJ(256, 24),
    TOMCAT(192, 8),
    CAFFEINE(192, 16),
    JSOUP(128, 12),
    PIPELINE(128, 8),
    DOM(128, 12),
    /** Does nothing, which leaves the start-up. */
    EMPTY(128, 8);

    private final int roomyYoungMebibytes;
    private final int smallYoungMebibytes;

    Workload(int roomyYoungMebibytes, int smallYoungMebibytes) {
        this.roomyYoungMebibytes = roomyYoungMebibytes;
        this.smallYoungMebibytes = smallYoungMebibytes;
    }

    /** The first six. The rest can show whether tuning carries over. */
    public static List<Workload> tuningSet() {
        return List.copyOf(EnumSet.range(H2, TOMCAT));
    }

    public int roomyYoungMebibytes() {
        return roomyYoungMebibytes;
    }

    /** Small enough that survivors overflow under every collector. */
    public int smallYoungMebibytes() {
        return smallYoungMebibytes;
    }
}
