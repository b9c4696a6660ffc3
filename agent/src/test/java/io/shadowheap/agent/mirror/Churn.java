package io.shadowheap.agent.mirror;

import io.shadowheap.agent.testing.FullGc;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.management.ObjectName;

/** A host that runs the steps it is sent, one a line, and answers each with "done" and the step. */
public final class Churn {
    private static final int MIB = 1 << 20;
    private static final List<Object> KEPT = new ArrayList<>();
    static volatile Object sink;

    private Churn() {}

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String step = in.readLine(); step != null; step = in.readLine()) {
            switch (step) {
                case "sessions" -> sessions();
                case "keep" -> keep();
                case "garbage" -> garbage(20 * MIB);
                case "buffers" -> buffers();
                case "points" -> points();
                case "names" -> names();
                case "drop" -> KEPT.clear();
                case "gc" -> collect();
                default -> throw new IllegalArgumentException(step);
            }
            System.out.println("done " + step);
        }
    }

    /** 600 MiB in all; a quarter of it lives for 32 MiB, which overflows the survivor spaces of -Xmn20m. */
    private static void sessions() throws InterruptedException {
        Object[] ring = new Object[64 * 1024];
        for (int i = 0; i < 1200 * 1024; i++) {
            ring[i % ring.length] = new long[14];
            garbage(3 * 128);
            if (i % 1024 == 0) {
                // Samples that wait for a starved agent would be promoted too, and the shadow leaves them out.
                Thread.sleep(1);
            }
        }
    }

    private static void garbage(int bytes) {
        for (int i = 0; i < bytes / 128; i++) {
            sink = new byte[112];
        }
    }

    private static void keep() {
        for (int i = 0; i < 20 * 1024; i++) {
            KEPT.add(new int[252]);
        }
    }

    private static void buffers() {
        for (int i = 0; i < 200; i++) {
            sink = new byte[3 * MIB / 2];
            garbage(MIB);
        }
    }

    private static void points() {
        long[][] points = new long[5000][];
        KEPT.add(points);
        for (int i = 0; i < points.length; i++) {
            points[i] = new long[2];
        }
    }

    /** The constructor has many live locals around its allocations. */
    private static void names() throws Exception {
        for (int i = 0; i < 20_000; i++) {
            String name = "java.lang:name=Copy" + i + ",type=GarbageCollector";
            if (!new ObjectName(name).getCanonicalName().equals(name)) {
                throw new AssertionError(name);
            }
        }
    }

    private static void collect() {
        FullGc.run();
        FullGc.run();
    }
}
