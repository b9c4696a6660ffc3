package io.shadowheap.simulator.sites;

/** A followed object that has not been found dead. Its weight counts as held by its origin. */
public final class Survivor {
    private final Origin origin;
    private final long sizeBytes;
    private final long birthBytes;
    private double weightBytes;
    private int age;
    private float youngShare;
    private float copies;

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
        origin.tally().addHeld(newWeightBytes - weightBytes, variance(sizeBytes, newWeightBytes) - variance());
        weightBytes = newWeightBytes;
    }

    /** Notes that a collection has left this share of it in a survivor space. */
    public void copied(double share) {
        origin.tally().addSurvived(weightBytes * share, variance() * share * (2 * copies + share));
        age++;
        youngShare = (float) share;
        copies += youngShare;
    }

    /** What the model holds of it in a survivor space. */
    double youngBytes() {
        return weightBytes * youngShare;
    }

    void meet() {
        origin.tally().lives().add(age + 1, youngBytes(), 0, youngBytes() * weightBytes);
    }

    void dieYoung(double bytes) {
        origin.tally().lives().add(age + 1, 0, bytes, 0);
    }

    double variance() {
        return variance(sizeBytes, weightBytes);
    }

    /** One with no size is no sample: it stands for bytes that were counted. */
    static double variance(long sizeBytes, double weightBytes) {
        return sizeBytes == 0 ? 0 : weightBytes * Math.max(0, weightBytes - sizeBytes);
    }
}
