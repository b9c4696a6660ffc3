package io.shadowheap.simulator.leaks;

import org.jspecify.annotations.Nullable;

/**
 * What an old collection left of the objects that were born before the previous one. Only those are sure to have
 * been judged, since a concurrent cycle spares whatever is promoted while it runs.
 */
final class SiteCensus {
    private final long number;
    private final Moment cutoff;
    private final float[] bytes;
    private final float[] peakBytes;

    /** A point on both clocks: time, and bytes allocated. */
    record Moment(long atMillis, long countedBytes) {}

    /** Takes the bytes of each site, by the site's number. */
    SiteCensus(long number, Moment cutoff, float[] bytes, @Nullable SiteCensus previous) {
        this.number = number;
        this.cutoff = cutoff;
        this.bytes = bytes;
        this.peakBytes = bytes.clone();
        for (int site = 0; previous != null && site < bytes.length; site++) {
            peakBytes[site] = Math.max(bytes[site], previous.peakBytes(site));
        }
    }

    /** Counts old collections from 1. */
    long number() {
        return number;
    }

    /** The previous old collection. */
    Moment cutoff() {
        return cutoff;
    }

    float bytes(int site) {
        return site < bytes.length ? bytes[site] : 0;
    }

    /** The most that any census has found, up to this one. */
    float peakBytes(int site) {
        return site < peakBytes.length ? peakBytes[site] : 0;
    }
}
