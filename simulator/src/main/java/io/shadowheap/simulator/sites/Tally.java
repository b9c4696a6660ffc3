package io.shadowheap.simulator.sites;

import io.shadowheap.simulator.heap.Tenured;
import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.trace.Sample;
import org.jspecify.annotations.Nullable;

/**
 * What has become of the bytes of one origin, as estimated from its samples. A sample of size s and weight w adds
 * w(w - s) to the variance of a sum that holds it (Horvitz and Thompson).
 */
public final class Tally {
    private final Tenured tenured = new Tenured();
    private @Nullable LifeTable lives;
    private double allocatedBytes;
    private double allocatedVariance;
    private double drawVariance;
    private double judgedBytes;
    private double firstSurvivedBytes;
    private double firstSurvivedVariance;
    private double newbornBytes;
    private double survivedBytes;
    private double survivedVariance;
    private double heldBytes;
    private double heldVariance;

    /** Adds allocations, of which the given share has met no collection yet. With no samples they were counted. */
    public void addAllocated(int samples, double bytes, double newbornShare) {
        allocatedBytes += bytes;
        // A tick does not tell sizes, so this takes them to be small, which errs on the wide side.
        allocatedVariance += samples == 0 ? 0 : bytes * bytes / samples;
        newbornBytes += bytes * newbornShare;
        judgedBytes += bytes * (1 - newbornShare);
    }

    /** Notes that the capture drew these allocated bytes at no more than this interval. */
    public void addDrawn(double bytes, double intervalBytes) {
        drawVariance += bytes * intervalBytes;
    }

    /** Adds an object that is followed from its birth. */
    public void addLarge(Sample sample) {
        double bytes = (double) sample.weightBytes();
        allocatedBytes += bytes;
        allocatedVariance += Survivor.variance(sample.sizeBytes(), bytes);
        // Large objects are not counted off by class, so all of their variance stands.
        drawVariance = Double.POSITIVE_INFINITY;
    }

    /** The bytes that have met no collection yet. */
    public double newbornBytes() {
        return newbornBytes;
    }

    /** Notes that so many of the newborn have met a collection. */
    public void judge(double bytes) {
        judgedBytes += bytes;
        newbornBytes -= bytes;
    }

    public void addFirstSurvived(Survivor survivor) {
        firstSurvivedBytes += survivor.weightBytes();
        firstSurvivedVariance += survivor.variance();
    }

    void addSurvived(double bytes, double variance) {
        survivedBytes += bytes;
        survivedVariance += variance;
    }

    /** Adds bytes that are followed and not found dead; negative when they are. */
    void addHeld(double bytes, double variance) {
        heldBytes += bytes;
        heldVariance += variance;
    }

    /** From the second collection on. */
    LifeTable lives() {
        if (lives == null) {
            lives = new LifeTable();
        }
        return lives;
    }

    void addLivesTo(LifeTable sum) {
        sum.add(
                1,
                judgedBytes,
                judgedBytes - firstSurvivedBytes,
                allocatedVariance * share(judgedBytes, allocatedBytes));
        if (lives != null) {
            sum.add(lives);
        }
    }

    public Tenured tenured() {
        return tenured;
    }

    public double allocatedBytes() {
        return allocatedBytes;
    }

    public double survivedBytes() {
        return survivedBytes;
    }

    /** The bytes that have outlived a collection, or were born large, and have not been found dead. */
    public double heldBytes() {
        return Math.max(0, heldBytes);
    }

    /** The bytes held, and as many of the newborn as have survived in the past: all, with no past. */
    public double liveBytes() {
        return heldBytes() + unjudgedBytes() * survivalRate();
    }

    /** At most this much of the variance of the allocated bytes comes from the capture's draw. */
    double drawVariance() {
        return drawVariance;
    }

    /** The errors are those of samples that were each drawn by chance. */
    public Estimates estimates(boolean followsLifetimes) {
        double promotedBytes = Math.max(0, tenured.promoted());
        double liveVariance =
                Math.max(0, heldVariance) + allocatedVariance * share(unjudgedBytes() * survivalRate(), allocatedBytes);
        return new Estimates(
                new Amounts(
                        Math.round(allocatedBytes),
                        Math.round(survivedBytes),
                        Math.round(promotedBytes),
                        followsLifetimes ? Math.round(liveBytes()) : 0),
                new Amounts(
                        error(allocatedVariance),
                        error(survivedVariance),
                        error(firstSurvivedVariance * share(promotedBytes, firstSurvivedBytes)),
                        followsLifetimes ? error(liveVariance) : 0));
    }

    /** A tick that spans a collection is divided by guess, but whatever survived that collection has met it. */
    private double unjudgedBytes() {
        return Math.max(0, newbornBytes - Math.max(0, firstSurvivedBytes - judgedBytes));
    }

    private double survivalRate() {
        return judgedBytes > 0 ? share(firstSurvivedBytes, judgedBytes) : 1;
    }

    private static double share(double part, double whole) {
        return whole > 0 ? Math.min(1, part / whole) : 0;
    }

    private static long error(double variance) {
        return Math.round(Math.sqrt(variance));
    }
}
