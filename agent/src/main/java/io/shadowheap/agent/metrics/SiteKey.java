package io.shadowheap.agent.metrics;

import io.shadowheap.simulator.snapshot.SiteFigures;
import java.nio.charset.StandardCharsets;

/** A site and a class as their labels will read, so that rows that read alike are one series. */
record SiteKey(String site, String className) {
    static final SiteKey AGENT = new SiteKey(SiteFigures.AGENT, SiteFigures.OTHER);
    static final SiteKey OTHER = new SiteKey(SiteFigures.OTHER, SiteFigures.OTHER);

    /** Well under the 2,048 bytes at which Mimir refuses a series. */
    private static final int MAX_LABEL_CHARS = 400;

    static SiteKey of(SiteFigures figures) {
        return of(figures.site(), figures.className());
    }

    static SiteKey of(String site, String className) {
        return switch (site) {
            case SiteFigures.AGENT -> AGENT;
            case SiteFigures.OTHER -> OTHER;
            default -> new SiteKey(label(site), label(className));
        };
    }

    private static String label(String name) {
        // The end of a name is what tells it from its neighbours.
        String label = name.length() > MAX_LABEL_CHARS ? "..." + name.substring(name.length() - MAX_LABEL_CHARS) : name;
        for (int i = 0; i < label.length(); i++) {
            if (Character.isSurrogate(label.charAt(i))) {
                // A class file may hold half a surrogate pair, and UTF-8 cannot.
                return new String(label.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
            }
        }
        return label;
    }
}
