package io.shadowheap.simulator.profile;

import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.List;
import java.util.Map;

/**
 * One class allocated at one site.
 *
 * @param tenuredBytes why its bytes entered old; a reason with none is left out
 * @param survival its survival curve, as far as it could be seen
 */
public record SiteProfile(
        String site, String className, Estimates figures, Map<TenureReason, Long> tenuredBytes, List<AgeStep> survival)
        implements Row {
    /** Whether it names code of the watched program's, or of the JDK's. */
    public boolean isCode() {
        return isCode(site);
    }

    public static boolean isCode(String site) {
        return !site.equals(SiteFigures.AGENT)
                && !site.equals(SiteFigures.INHERITED)
                && !site.equals(SiteFigures.OTHER);
    }
}
