package io.shadowheap.simulator.leaks;

import io.shadowheap.simulator.sites.Origin;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One site from some census to the latest. Its clock is bytes allocated, which stands still while the program
 * idles. The tests ask two things of each stretch: that the site's total rose in it, and that objects born in it
 * are still here. A cache that evicts fails the first, and one that swells and shrinks fails the second.
 */
final class Growth {
    /** Eight samples gained and none lost just pass this. */
    private static final double SIGNIFICANT_ERRORS = 2.8;

    private static final double SIGNIFICANT_COUNT_ERRORS = 3.5;

    /** Less growth than this counts only where it is this share of all that was allocated meanwhile. */
    private static final double NOTABLE_BYTES = 1024 * 1024;

    private static final double NOTABLE_SHARE = 0.001;

    /** A stretch must show this share of the growth expected of it, less one standard error. */
    private static final double PACE = 0.5;

    /** Each ending of the window that is at least this long must show growth by itself. */
    private static final double LATEST_SHARE = 1 / 8.0;

    /** How far off centre a leak may be: by these shares of the window, or by this many standard errors. */
    private static final double EARLY_SHARE = 0.08;

    private static final double LATE_SHARE = 0.15;
    private static final double CENTRE_ERRORS = 2.3;

    private final List<SiteCensus> window;
    private final int site;
    private final Holding holding;
    private final double from;
    private final double to;
    private final double span;
    private final double grownBytes;

    Growth(List<SiteCensus> window, int site, Holding holding) {
        this.window = window;
        this.site = site;
        this.holding = holding;
        from = clock(first());
        to = clock(last());
        span = to - from;
        grownBytes = last().bytes(site) - first().bytes(site);
    }

    /** Takes the clock of the latest old collection. */
    boolean isLeak(double now) {
        return matters() && isNewHigh() && outpacesItsPast() && isBeyondChance() && isSteady(now) && isCentred();
    }

    private boolean matters() {
        return grownBytes >= NOTABLE_BYTES || grownBytes >= Math.max(NOTABLE_BYTES / 8, NOTABLE_SHARE * span);
    }

    /** A cache that was emptied and is filling again has been here before. */
    private boolean isNewHigh() {
        return last().bytes(site) - first().peakBytes(site) >= grownBytes / 2;
    }

    /** Any short piece of a curve that levels off looks straight, so only a long one may be slower than the past. */
    private boolean outpacesItsPast() {
        return span >= 3 * from || grownBytes / span >= first().bytes(site) / from;
    }

    private boolean isBeyondChance() {
        double gainedBytes = holding.bytesBornIn(from, to);
        return grownBytes >= gainedBytes / 2
                && (grownBytes >= SIGNIFICANT_ERRORS * error(from, grownBytes) || gainsManySamples(gainedBytes));
    }

    /** An agent that was short of CPU leaves a few very heavy samples. Their error must not hide all the others. */
    private boolean gainsManySamples(double gainedBytes) {
        double[] gained = holding.weights(from, to);
        if (gained.length == 0) {
            return false;
        }
        double lost = Math.max(0, gainedBytes - grownBytes) / gained[gained.length / 2];
        return gained.length - lost >= SIGNIFICANT_COUNT_ERRORS * Math.sqrt(gained.length + lost);
    }

    private boolean isSteady(double now) {
        // Sampling gets sparser as a program gets going, so the later weights are the ones to allow for.
        double weightBytes = Math.max(holding.meanWeightBytes(from, to), holding.meanWeightBytes(to - span / 3, now));
        double third = span / 3;
        for (int part = 0; part < 3; part++) {
            double start = from + part * third;
            double bytes = Math.min(rise(start, start + third), holding.bytesBornIn(start, start + third));
            if (bytes <= 0 || !keepsPace(bytes, grownBytes / 3, weightBytes)) {
                return false;
            }
        }
        double latest = span * LATEST_SHARE;
        double rate = grownBytes / span;
        DoubleStream endings = DoubleStream.concat(
                DoubleStream.of(latest),
                window.stream().mapToDouble(census -> to - clock(census)).filter(length -> length > latest));
        return keepsPace(holding.bytesBornIn(now - latest, now), rate * latest, weightBytes)
                && endings.allMatch(length -> keepsPace(rise(to - length, to), rate * length, weightBytes));
    }

    /**
     * Even growth has its centre in the middle of the window. Growth that slows has it earlier, and where
     * objects are replaced in time, the births of those that are left have theirs later.
     */
    private boolean isCentred() {
        double centre = 0;
        for (int i = 1; i < window.size(); i++) {
            double start = clock(window.get(i - 1));
            double end = clock(window.get(i));
            centre += rise(start, end) / grownBytes * (start + end) / 2;
        }
        double middle = (from + to) / 2;
        // Points spread evenly over a span have a standard deviation of 1/√12 of it.
        double chance = CENTRE_ERRORS * error(from, grownBytes) / grownBytes / Math.sqrt(12);
        return (middle - centre) / span <= Math.max(EARLY_SHARE, chance)
                && (holding.meanBirth(from, to) - middle) / span <= Math.max(LATE_SHARE, chance);
    }

    private static boolean keepsPace(double bytes, double expectedBytes, double weightBytes) {
        return bytes >= PACE * expectedBytes - Math.sqrt(expectedBytes * weightBytes);
    }

    double bytesPerSecond() {
        return rise(clock(settled()), to) / seconds();
    }

    /** Of {@link #bytesPerSecond}. */
    double standardError() {
        return error(clock(settled()), rise(clock(settled()), to)) / seconds();
    }

    long oldCollections() {
        return last().number() - first().number() + 1;
    }

    Origin origin() {
        return holding.mainOrigin(from, to - span / 3);
    }

    /** Rates leave out the window's first third, which may hold a warm-up, or the time before the leak began. */
    private SiteCensus settled() {
        return window.get(indexAt(from + span / 3));
    }

    private double seconds() {
        return Math.max(1, last().cutoff().atMillis() - settled().cutoff().atMillis()) / 1e3;
    }

    /** Of a rise since then: each sample gained or lost is a chance event. */
    private double error(double since, double riseBytes) {
        double gainedBytes = holding.bytesBornIn(since, to);
        double lostBytes = Math.max(0, gainedBytes - riseBytes);
        return Math.sqrt(holding.meanWeightBytes(since, to) * (gainedBytes + lostBytes));
    }

    private double rise(double start, double end) {
        return bytesAt(end) - bytesAt(start);
    }

    private double bytesAt(double clock) {
        SiteCensus before = window.get(indexAt(clock));
        SiteCensus after = window.get(indexAt(clock) + 1);
        double share = (clock - clock(before)) / Math.max(1, clock(after) - clock(before));
        return before.bytes(site) + share * (after.bytes(site) - before.bytes(site));
    }

    /** The last census at or before this point, but never the window's last. */
    private int indexAt(double clock) {
        int index = 0;
        while (index < window.size() - 2 && clock(window.get(index + 1)) <= clock) {
            index++;
        }
        return index;
    }

    private SiteCensus first() {
        return window.get(0);
    }

    private SiteCensus last() {
        return window.get(window.size() - 1);
    }

    private static double clock(SiteCensus census) {
        return (double) census.cutoff().countedBytes();
    }
}
