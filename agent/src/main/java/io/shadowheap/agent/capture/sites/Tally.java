package io.shadowheap.agent.capture.sites;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Counts what was rewritten and what was not. */
final class Tally {
    private static final Skip[] REASONS = Skip.values();

    private final long[] skips = new long[REASONS.length];
    private long rewritten;

    synchronized void classRewritten() {
        rewritten++;
    }

    synchronized void skip(Skip reason, int count) {
        skips[reason.ordinal()] += count;
    }

    synchronized long classesRewritten() {
        return rewritten;
    }

    Map<String, Long> skipped() {
        long[] counts = new long[REASONS.length];
        // Nothing is allocated or loaded under the lock, which threads take while they load classes.
        synchronized (this) {
            for (int i = 0; i < counts.length; i++) {
                counts[i] = skips[i];
            }
        }
        Map<String, Long> skipped = new TreeMap<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                skipped.put(REASONS[i].name().toLowerCase(Locale.ROOT), counts[i]);
            }
        }
        return skipped;
    }
}
