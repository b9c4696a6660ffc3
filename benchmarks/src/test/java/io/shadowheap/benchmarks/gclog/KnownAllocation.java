package io.shadowheap.benchmarks.gclog;

/**
 * The program that wrote the logs of {@link GcLogTest}, with {@link GcLog#flags} and {@code -Xms32m -Xmx32m -Xmn8m
 * -XX:MaxTenuringThreshold=1}. Each kept array thus survives once and is then promoted. To bring on mixed collections,
 * G1 also had {@code -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=25 -XX:G1HeapWastePercent=0}. The log of
 * a cramped heap is of {@code -Xms15m -Xmx15m -Xmn8m} alone.
 */
final class KnownAllocation {
    private static final int HEADER_BYTES = 16;
    private static final int SMALL_BYTES = 200;
    private static final int HUGE_BYTES = 1_200_000;
    private static final int STEPS = 500_000;
    private static final int KEEPING_STEPS = 400_000;
    private static final int STEPS_PER_HUGE = 100_000;

    static final long ALLOCATED_BYTES = (long) STEPS * SMALL_BYTES + (long) STEPS / STEPS_PER_HUGE * HUGE_BYTES;
    static final long KEPT_BYTES = KEEPING_STEPS / 10L * SMALL_BYTES;

    static final Object[] FOR_GOOD = new Object[KEEPING_STEPS / 20];
    static final Object[] FOR_THREE_EDENS = new Object[5_000];
    static volatile Object latest;

    private KnownAllocation() {}

    public static void main(String[] args) {
        for (int step = 0; step < STEPS; step++) {
            if (step % STEPS_PER_HUGE == 0) {
                latest = new byte[HUGE_BYTES - HEADER_BYTES];
            }
            latest = new byte[SMALL_BYTES - HEADER_BYTES];
            if (step < KEEPING_STEPS && step % 20 == 0) {
                FOR_GOOD[step / 20] = latest;
            } else if (step < KEEPING_STEPS && step % 20 == 10) {
                FOR_THREE_EDENS[step / 20 % FOR_THREE_EDENS.length] = latest;
            }
        }
        System.gc();
    }
}
