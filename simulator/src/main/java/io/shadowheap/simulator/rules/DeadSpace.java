package io.shadowheap.simulator.rules;

/**
 * Decides which garbage one Serial full collection leaves at the bottom of old, to save moving all that lies above it,
 * as HotSpot's DeadSpacer does.
 */
public final class DeadSpace {
    /** MarkSweepAlwaysCompactCount. */
    private static final int THOROUGH_EVERY = 4;

    private long allowedBytes;

    /**
     * @param fullCollection counts from 1
     * @param percent MarkSweepDeadRatio
     */
    public DeadSpace(long fullCollection, long oldCapacityBytes, int percent) {
        allowedBytes = fullCollection % THOROUGH_EVERY == 0 ? 0 : oldCapacityBytes * percent / 100;
    }

    /** For a collection that leaves no garbage. */
    public static DeadSpace none() {
        return new DeadSpace(THOROUGH_EVERY, 0, 0);
    }

    /** Takes each unbroken run of dead objects, from the bottom up. Once one is removed, all above it are. */
    public boolean leaves(long runBytes) {
        allowedBytes -= runBytes;
        return allowedBytes >= 0;
    }
}
