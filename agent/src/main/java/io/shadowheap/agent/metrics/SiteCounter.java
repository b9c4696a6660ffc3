package io.shadowheap.agent.metrics;

/** Turns a site's total, which may dip, into a counter that starts when the site is listed and never falls. */
final class SiteCounter {
    private long totalBytes;
    private long previousBytes;
    private double recentBytes;
    private long baseBytes;
    private long exportedBytes;

    /** Starts a scrape, in which {@link #add} is called for each of the site's rows. */
    void begin(double decay) {
        recentBytes = recentBytes() * decay;
        previousBytes = totalBytes;
        totalBytes = 0;
    }

    void add(long bytes) {
        totalBytes += bytes;
    }

    long totalBytes() {
        return totalBytes;
    }

    /** Growth, with the older part decayed. */
    double recentBytes() {
        return recentBytes + Math.max(0, totalBytes - previousBytes);
    }

    /** What earlier scrapes have shown under {@code other} stays there. */
    void startListing() {
        baseBytes = previousBytes;
        exportedBytes = 0;
    }

    long export() {
        exportedBytes = Math.max(exportedBytes, totalBytes - baseBytes);
        return exportedBytes;
    }

    /** For {@code other}: what the listed sites leave of the whole. */
    long exportRest(long listedBytes) {
        baseBytes = listedBytes;
        return export();
    }
}
