package io.shadowheap.agent.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.FullGc;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes garbage, a fiftieth as much that lives to middle age, and a leak of 0.5%, all in arrays of one size. It
 * asks for ten full collections on the way, then waits.
 */
public final class Habits {

    public static final long CACHED_BYTES = 20_000 * 1016;

    /** Some 400 samples of the leak, so that chance is five standard errors from making its growth look uneven. */
    public static final String SAMPLING = "sample=12k";

    private static final byte[][] CACHE = new byte[4000][];
    private static final List<byte[]> LEAKED = new ArrayList<>();
    static volatile Object garbage;

    private Habits() {}

    /** In the test: starts it under the agent. */
    public static Child start(String options, String collector) {
        return Fork.java()
                .agent("port=0," + options)
                .flags("-Xms128m", "-Xmx128m", "-Xmn8m", "-XX:+Use" + collector + "GC")
                .start(Habits.class);
    }

    /** In the test: waits until the agent has seen all of it. */
    public static void awaitEnd(Child host) {
        host.awaitOutput("done")
                .eventually(scrape -> assertThat(scrape.sum("shadowheap_collections_total", "heap=shadow", "kind=full"))
                        .isGreaterThanOrEqualTo(10));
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
        LEAKED.add(new byte[4000]);
    }
}
