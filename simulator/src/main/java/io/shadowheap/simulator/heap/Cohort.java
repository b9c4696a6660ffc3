package io.shadowheap.simulator.heap;

import io.shadowheap.simulator.rules.TenureReason;

/**
 * The objects born between two collections that have not been found dead. Which of them overflowed is
 * unknowable, so the cohort keeps only how many of its bytes are young and how many went to old, and why.
 */
public final class Cohort {
    private final Tenured old = new Tenured();
    private double youngBytes;
    private int age;

    public Cohort(double youngBytes, int age) {
        this.youngBytes = youngBytes;
        this.age = age;
    }

    /** The young collections that it has been through. */
    public int age() {
        return age;
    }

    public double youngBytes() {
        return youngBytes;
    }

    public double oldBytes() {
        return old.total();
    }

    public double oldBytes(TenureReason reason) {
        return old.get(reason);
    }

    public double liveBytes() {
        return youngBytes + old.total();
    }

    /** Takes bytes from the young share, as far as it goes, and returns how many it took. */
    public double removeYoung(double bytes) {
        double removed = Math.min(bytes, youngBytes);
        youngBytes -= removed;
        return removed;
    }

    /** Takes bytes from the old share, as far as it goes, evenly over the reasons; returns what it took. */
    public Tenured removeOld(double bytes) {
        return old.remove(bytes);
    }

    /** Moves young bytes to old, and adds them to {@code flow}. */
    public void tenure(double bytes, TenureReason reason, Tenured flow) {
        double moved = removeYoung(bytes);
        old.add(reason, moved);
        flow.add(reason, moved);
    }

    void growOlder() {
        age++;
    }
}
