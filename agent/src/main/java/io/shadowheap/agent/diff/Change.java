package io.shadowheap.agent.diff;

import com.google.gson.annotations.SerializedName;
import io.shadowheap.simulator.profile.Measure;
import org.jspecify.annotations.Nullable;

/**
 * A figure in both runs.
 *
 * @param site as the later run names it, if that has it
 * @param beforeSite as the earlier run names it; null if it is new
 * @param lines how many lines of its method are summed; {@code site} is the largest of them
 * @param noiseBytes the largest change that chance explains
 * @param percent null where there was nothing before
 * @param matters whether it is enough of the whole to fail a check
 */
public record Change(
        Measure measure,
        String site,
        @SerializedName("class") String className,
        @Nullable String beforeSite,
        int lines,
        long beforeBytes,
        long afterBytes,
        long noiseBytes,
        @Nullable Double percent,
        boolean matters) {
    /** The site, and the class, of the row that sums the program's allocations. */
    static final String TOTAL = "all";

    long bytes() {
        return afterBytes - beforeBytes;
    }

    boolean exceedsNoise() {
        return Math.abs(bytes()) > noiseBytes;
    }

    boolean fails(double abovePercent) {
        return matters && exceedsNoise() && bytes() > 0 && (percent == null || percent > abovePercent);
    }
}
