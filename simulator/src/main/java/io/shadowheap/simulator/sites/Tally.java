package io.shadowheap.simulator.sites;

import io.shadowheap.simulator.heap.Tenured;

/** What has become of the bytes of one origin, as estimated from its samples. */
public final class Tally {
    private final Tenured tenured = new Tenured();
    private long samples;
    private double allocatedBytes;
    private double judgedBytes;
    private double firstSurvivedBytes;
    private double newbornBytes;
    private double survivedBytes;
    private double heldBytes;

    /** Adds allocations, of which the given share has met no collection yet. */
    public void addAllocated(int addedSamples, double bytes, double newbornShare) {
        samples += addedSamples;
        allocatedBytes += bytes;
        newbornBytes += bytes * newbornShare;
        judgedBytes += bytes * (1 - newbornShare);
    }

    /** Adds an object that is followed from its birth. */
    public void addLarge(double bytes) {
        samples++;
        allocatedBytes += bytes;
    }

    /** Notes that the newborn have met a collection. */
    public void judgeNewborn() {
        judgedBytes += newbornBytes;
        newbornBytes = 0;
    }

    public void addFirstSurvived(double bytes) {
        firstSurvivedBytes += bytes;
    }

    public void addSurvived(double bytes) {
        survivedBytes += bytes;
    }

    /** Adds bytes that are followed and not found dead; negative when they are. */
    public void addHeld(double bytes) {
        heldBytes += bytes;
    }

    public Tenured tenured() {
        return tenured;
    }

    public long samples() {
        return samples;
    }

    public double allocatedBytes() {
        return allocatedBytes;
    }

    public double survivedBytes() {
        return survivedBytes;
    }

    /** The bytes held, and as many of the newborn as have survived in the past: all, with no past. */
    public double liveBytes() {
        double survivalRate = judgedBytes > 0 ? Math.min(1, firstSurvivedBytes / judgedBytes) : 1;
        return Math.max(0, heldBytes) + newbornBytes * survivalRate;
    }
}
