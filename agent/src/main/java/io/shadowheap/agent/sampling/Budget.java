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
    public static final Budget SITES = new Budget(4000, 500, 0.003);
    public static final Budget JVM = new Budget(1500, 400, 0.002);

    /** Each probe sees only the samples that are alive, and whoever accepts its pauses wants them to count. */
    public static final Budget PROBING = new Budget(16_000, 6000, 0.02);

    /** The samples that each stretch of a young program gets, however fast it allocates; see {@link #youthBytes}. */
    private static final int YOUTH_OFFERS = 20_000;

    private static final int YOUTH_FOLLOWED = 5000;
    private static final double INFANCY_BYTES = 1 << 30;

    /** A TLAB is a fiftieth of Eden or less, and before JDK 25 the JVM's sampler is biased at longer intervals. */
    private static final int LEAST_OFFERS_PER_EDEN = 256;

    private static final int LEAST_FOLLOWED_PER_EDEN = 32;
    /** More than this in one filling of Eden would only slow the collector. */
    private static final int MOST_FOLLOWED_PER_EDEN = 8192;

    /** The mean bytes between the capture's samples. */
    double offerIntervalBytes(long countedBytes, double bytesPerSecond, long edenBytes) {
        double needed = Math.min(youthBytes(countedBytes) / YOUTH_OFFERS, (double) edenBytes / LEAST_OFFERS_PER_EDEN);
        return Math.min(bytesPerSecond / offersPerSecond, needed);
    }

    /** The mean bytes between followed objects. */
    double followIntervalBytes(long countedBytes, double bytesPerSecond, double bytesPerSample, long edenBytes) {
        double affordable = Math.max(
                Math.max(bytesPerSecond / followedPerSecond, bytesPerSample / allocationShare),
                (double) edenBytes / MOST_FOLLOWED_PER_EDEN);
        double needed =
                Math.min(youthBytes(countedBytes) / YOUTH_FOLLOWED, (double) edenBytes / LEAST_FOLLOWED_PER_EDEN);
        return Math.min(affordable, needed);
    }

    /**
     * Intervals that grow in step with the bytes so far hold the relative error of a sum steady, at the least cost. In
     * the first GiB they grow with the square root, or they would start far too short.
     */
    private static double youthBytes(long countedBytes) {
        return Math.max((double) countedBytes, Math.sqrt(INFANCY_BYTES * (double) countedBytes));
    }
}
