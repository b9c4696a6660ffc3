package io.shadowheap.agent.report;

import io.shadowheap.agent.testing.FullGc;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes garbage, a fiftieth as much that lives to middle age, and a leak of 0.5%, all in arrays of one size. It
 * asks for ten full collections on the way, then waits.
 */
public final class Habits {

    public static final long CACHED_BYTES = 20_000 * 1016;

    private static final byte[][] CACHE = new byte[4000][];
    private static final List<byte[]> LEAKED = new ArrayList<>();
    static volatile Object garbage;

    private Habits() {}

    public static String[] heapFlags() {
        return new String[] {"-Xms128m", "-Xmx128m", "-Xmn8m"};
    }

    public static void main(String[] args) throws Exception {
        for (int step = 1; step <= 20_000; step++) {
            render();
            cache(step);
            if (step % 16 == 0) {
                leak();
            }
            if (step % 20 == 0) {
                Thread.sleep(1);
            }
            if (step % 2000 == 0) {
                FullGc.run();
            }
        }
        System.out.println("done");
        System.in.read();
    }

    private static void render() {
        for (int i = 0; i < 50; i++) {
            garbage = new byte[1000];
        }
    }

    private static void cache(int step) {
        CACHE[step % CACHE.length] = new byte[1000];
    }

    private static void leak() {
        // Among garbage of its own class and size it would draw some thirty samples, and now and then be missed by
        // chance.
        LEAKED.add(new byte[4000]);
    }
}
