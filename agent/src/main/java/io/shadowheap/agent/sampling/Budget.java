package io.shadowheap.agent.sampling;

/**
 * What {@code sample=auto} may spend.
 *
 * @param samplesPerSecond bounds the time taken from the host's threads
 * @param allocationShare bounds what taking samples allocates, as a share of the host's own allocation
 */
public record Budget(int samplesPerSecond, double allocationShare) {
    public static final Budget SITES = new Budget(3000, 0.02);
    public static final Budget JVM = new Budget(1500, 0.004);

    /** A short program gets at least this many samples, whatever they cost. */
    private static final int FIRST_SAMPLES = 1000;
    /** More than this in one filling of Eden would only slow the collector. */
    private static final int SAMPLES_PER_EDEN = 8192;

    /** The mean bytes between followed objects that stays within this budget. */
    double intervalBytes(long countedBytes, double bytesPerSecond, double bytesPerSample, long edenBytes) {
        double affordable = Math.max(
                Math.max(bytesPerSecond / samplesPerSecond, bytesPerSample / allocationShare),
                (double) edenBytes / SAMPLES_PER_EDEN);
        return Math.min(affordable, (double) countedBytes / FIRST_SAMPLES);
    }
}
