package io.shadowheap.agent.sampling;

import io.shadowheap.agent.capture.Capture;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the capture's samples are followed, and with what weight. Each is kept with a known
 * probability and weighted by its inverse, so every estimate stays unbiased however the intervals move.
 */
public final class Thinning {
    /** The kind of the agent's own objects, and of large ones: they teach nothing about the rest. */
    public static final int NO_KIND = Kinds.COUNT;

    /** Following the agent's objects any closer would feed on itself, since following allocates. */
    private static final double AGENT_INTERVAL_BYTES = 32 * 1024;

    private static final long UPDATE_NANOS = 100_000_000;
    private static final int CREDIT_BITS = 24;

    private final Kinds kinds = new Kinds();
    private final AtomicLongArray credits = new AtomicLongArray(Kinds.COUNT + 1);
    private final @Nullable Long fixedIntervalBytes;
    private final Budget budget;
    private volatile double densestBytes;
    private volatile double sparsestBytes;
    private long followed;
    private boolean judgedSinceUpdate;
    private long updatedNanos = System.nanoTime();
    private long updatedCountedBytes;
    private long updatedFollowed;
    private double bytesPerSecond;
    private volatile long meanIntervalBytes;

    /** Takes the interval that the user fixed, or null for {@code auto}. */
    public Thinning(@Nullable Long fixedIntervalBytes, Budget budget) {
        this.fixedIntervalBytes = fixedIntervalBytes;
        this.budget = budget;
        densestBytes = fixedIntervalBytes == null ? 0 : (double) fixedIntervalBytes;
        sparsestBytes = densestBytes;
        SplittableRandom random = new SplittableRandom();
        for (int kind = 0; kind < credits.length(); kind++) {
            credits.set(kind, random.nextInt(1 << CREDIT_BITS));
        }
    }

    public boolean followsAll() {
        return fixedIntervalBytes != null && fixedIntervalBytes == Capture.EVERY_OBJECT;
    }

    /**
     * The weight with which to follow a sample, or 0 to pass it over.
     *
     * @param restraint at least 1; more when the agent is behind
     */
    double weigh(int kind, double weightBytes, double restraint) {
        double intervalBytes = kind == NO_KIND
                ? Math.max(AGENT_INTERVAL_BYTES, densestBytes)
                : Math.min(sparsestBytes, densestBytes * kinds.sparseness(kind));
        double keptBytes = Math.max(weightBytes, intervalBytes) * restraint;
        if (keptBytes == weightBytes) {
            return weightBytes;
        }
        // Keeping every n-th of a kind, from a random start, varies less than a draw for each.
        long credit = Math.max(1, (long) (weightBytes / keptBytes * (1 << CREDIT_BITS)));
        long before = credits.getAndAdd(kind, credit);
        return (before + credit) >>> CREDIT_BITS == before >>> CREDIT_BITS ? 0 : keptBytes;
    }

    public void followed(int kind, long weightBytes) {
        followed++;
        if (kind != NO_KIND) {
            kinds.allocated(kind, weightBytes);
        }
    }

    /** Takes the fate of a followed object at its first collection. */
    public void judged(int kind, long weightBytes, boolean survived) {
        if (kind != NO_KIND) {
            kinds.judged(kind, weightBytes, survived);
            judgedSinceUpdate = true;
        }
    }

    /** Whether objects of this kind survive often enough to matter. */
    public boolean isDense(int kind) {
        return kind == NO_KIND || kinds.sparseness(kind) < 5;
    }

    /** The mean bytes between followed objects of late. */
    public long meanIntervalBytes() {
        return meanIntervalBytes;
    }

    /** Fits the intervals to the budget. Called often, by one thread. */
    public void adjust(Capture capture, long edenBytes) {
        long countedBytes = capture.countedBytes();
        long now = System.nanoTime();
        if (now - updatedNanos >= UPDATE_NANOS && followed > updatedFollowed) {
            double recentRate = (countedBytes - updatedCountedBytes) * 1e9 / (double) (now - updatedNanos);
            bytesPerSecond = Math.max(recentRate, (bytesPerSecond + recentRate) / 2);
            meanIntervalBytes = (countedBytes - updatedCountedBytes) / (followed - updatedFollowed);
            updatedNanos = now;
            updatedCountedBytes = countedBytes;
            updatedFollowed = followed;
            if (judgedSinceUpdate) {
                kinds.update();
                judgedSinceUpdate = false;
            }
        }
        if (fixedIntervalBytes == null) {
            double bytesPerSample = (double) capture.unofferedBytes() / Math.max(1, followed);
            double meanBytes = budget.followIntervalBytes(countedBytes, bytesPerSecond, bytesPerSample, edenBytes);
            // However harmless a kind seems, a collection must not go unnoticed for long.
            sparsestBytes = Math.max(meanBytes, Math.min(8 * meanBytes, edenBytes / 32.0));
            densestBytes = meanBytes * kinds.meanDensity();
            double offerBytes = budget.offerIntervalBytes(countedBytes, bytesPerSecond, edenBytes);
            capture.setIntervalBytes(Math.max(capture.cheapIntervalBytes(), (long) offerBytes));
        }
    }
}
