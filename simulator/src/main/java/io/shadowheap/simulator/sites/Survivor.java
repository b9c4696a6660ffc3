package io.shadowheap.simulator.sites;

/** A followed object that has not been found dead. Its weight counts as held by its origin. */
public final class Survivor {
    private final Origin origin;
    private final long sizeBytes;
    private final long birthBytes;
    private double weightBytes;

    public Survivor(Origin origin, long sizeBytes, double weightBytes, long birthBytes) {
        this.origin = origin;
        this.sizeBytes = sizeBytes;
        this.birthBytes = birthBytes;
        reweigh(weightBytes);
    }

    public Origin origin() {
        return origin;
    }

    public long sizeBytes() {
        return sizeBytes;
    }

    /** About how many bytes had been allocated when it was born. */
    public long birthBytes() {
        return birthBytes;
    }

    /** 0 once it is dead, or merged into another. */
    public double weightBytes() {
        return weightBytes;
    }

    public void reweigh(double newWeightBytes) {
        origin.tally().addHeld(newWeightBytes - weightBytes);
        weightBytes = newWeightBytes;
    }
}
