package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.Sizes;
import java.util.Locale;

/** The most that a scenario may ask for. */
public final class Limits {
    public static final int FILE_BYTES = 1 << 20;
    public static final int NESTING = 32;
    public static final int ALIASES = 50;

    /** One run's steps as written, with aliases expanded. */
    public static final int STEPS = 50_000;

    public static final int RUNS = 8;
    public static final int THREADS = 64;
    public static final int LIFETIMES = 32;
    public static final long OBJECT_BYTES = 8 * Sizes.GIB;

    /** Allocations and other steps in one run, with repeats unrolled. */
    public static final long ACTS = 100_000_000;

    /** Objects in the heap at once, not counting Eden's unnamed garbage. */
    public static final int OBJECTS = 12_000_000;

    public static final int LINKS = 1_000_000;

    /** Collections and other entries in one run's story. */
    public static final int MOMENTS = 100_000;

    /** Objects and references that one run's collections look at, summed. */
    public static final long VISITS = 300_000_000;

    private Limits() {}

    /** The cause to give when a limit is passed. */
    public static String passed(long limit, String what) {
        return String.format(Locale.ROOT, "more than %,d %s, which is the limit", limit, what);
    }
}
