package io.shadowheap.simulator.profile;

import java.util.List;

/**
 * The third generational hypothesis, measured: bytes that outlived their first collection only because a dead old
 * object held them, and so were copied or promoted. What they cost at later collections is left out.
 *
 * @param comparisons the full collections that closely followed a young one; with fewer than {@link #LEAST_COMPARISONS}
 *     nothing is known
 * @param total over all sites, and 0 unless it stands out from the noise
 * @param sites those that stand out from the noise, most bytes first
 */
public record Nepotism(int comparisons, Share total, List<Share> sites) {
    public static final int LEAST_COMPARISONS = 4;

    /**
     * The figures of one site, or of all.
     *
     * @param keptBytes all bytes that outlived their first collection
     * @param bytes those of them that were dead
     * @param errorBytes the standard error of {@code bytes}
     */
    public record Share(String site, String className, long keptBytes, long bytes, long errorBytes) {}
}
