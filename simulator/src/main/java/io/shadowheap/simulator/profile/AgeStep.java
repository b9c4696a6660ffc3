package io.shadowheap.simulator.profile;

/**
 * A point on a survival curve.
 *
 * @param age 1 for the first collection that an object meets
 * @param rate the share of the bytes that met this collection while young, and survived it
 * @param standardError of {@code rate}
 * @param remaining the share of all bytes allocated that would survive this many collections
 */
public record AgeStep(int age, double rate, double standardError, double remaining) {
    private static final double MAX_ERROR = 0.12;

    /** Whether it rests on enough samples to be read without its error. */
    public boolean isTelling() {
        return standardError <= MAX_ERROR;
    }
}
