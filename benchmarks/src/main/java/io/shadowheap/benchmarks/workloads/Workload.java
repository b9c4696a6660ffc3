package io.shadowheap.benchmarks.workloads;

import java.util.EnumSet;
import java.util.List;

/** The programs measured, each with the two young generations it is measured in. */
public enum Workload {
    H2(256, 24),
    LUCENE(256, 24),
    JACKSON(256, 24),
    RHINO(256, 16),
    ECJ(256, 24),
    TOMCAT(256, 12),
    CAFFEINE(256, 24),
    JSOUP(256, 16);

    private final int roomyYoungMebibytes;
    private final int smallYoungMebibytes;

    Workload(int roomyYoungMebibytes, int smallYoungMebibytes) {
        this.roomyYoungMebibytes = roomyYoungMebibytes;
        this.smallYoungMebibytes = smallYoungMebibytes;
    }

    /** All but the two that are held out, so that they can show whether tuning carries over. */
    public static List<Workload> tuningSet() {
        return List.copyOf(EnumSet.complementOf(EnumSet.of(CAFFEINE, JSOUP)));
    }

    public int roomyYoungMebibytes() {
        return roomyYoungMebibytes;
    }

    /** Small enough that survivors overflow under every collector. */
    public int smallYoungMebibytes() {
        return smallYoungMebibytes;
    }
}
