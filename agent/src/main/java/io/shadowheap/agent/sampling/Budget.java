package io.shadowheap.agent.sampling;

/**
 * What {@code sample=auto} may spend once a program is under way. A program that has allocated little gets more, and
 * so does a small Eden, since neither could be mirrored on less.
 *
 * @param offersPerSecond bounds the samples that the capture draws, which cost under a microsecond each
 * @param followedPerSecond bounds those that are followed, each of which costs a stack walk
 * @param allocationShare bounds what following allocates, as a share of the host's own allocation
 */
public record Budget(int offersPerSecond, int followedPerSecond, double allocationShare) {
    public static final Budget SITES = new Budget(16_000, 1000, 0.004);
    public static final Budget JVM = new Budget(4000, 800, 0.003);

    /** Each probe sees only the samples that are alive, and whoever accepts its pauses wants them to count. */
    public static final Budget PROBING = new Budget(16_000, 6000, 0.02);

    // An interval is at most √(these bytes × all bytes so far): 45,000 offers and 9,000 followed in the first GiB.
    private static final double YOUTH_OF_OFFERS_BYTES = 2;
    private static final double YOUTH_OF_FOLLOWED_BYTES = 48;

    /** A TLAB is a fiftieth of Eden or less, and before JDK 25 the JVM's sampler is biased at longer intervals. */
    private static final int LEAST_OFFERS_PER_EDEN = 256;

    private static final int LEAST_FOLLOWED_PER_EDEN = 32;
    /** More than this in one filling of Eden would only slow the collector. */
    private static final int MOST_FOLLOWED_PER_EDEN = 8192;

    /** The mean bytes between the capture's samples. */
    double offerIntervalBytes(long countedBytes, double bytesPerSecond, long edenBytes) {
        double needed =
                Math.min(Math.sqrt(YOUTH_OF_OFFERS_BYTES * countedBytes), (double) edenBytes / LEAST_OFFERS_PER_EDEN);
        return Math.min(bytesPerSecond / offersPerSecond, needed);
    }

    /** The mean bytes between followed objects. */
    double followIntervalBytes(long countedBytes, double bytesPerSecond, double bytesPerSample, long edenBytes) {
        double affordable = Math.max(
                Math.max(bytesPerSecond / followedPerSecond, bytesPerSample / allocationShare),
                (double) edenBytes / MOST_FOLLOWED_PER_EDEN);
        double needed = Math.min(
                Math.sqrt(YOUTH_OF_FOLLOWED_BYTES * countedBytes), (double) edenBytes / LEAST_FOLLOWED_PER_EDEN);
        return Math.min(affordable, needed);
    }
}
