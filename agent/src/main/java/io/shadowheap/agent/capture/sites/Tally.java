package io.shadowheap.agent.capture.sites;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** Counts what was rewritten and what was not, with no lock for threads that are loading classes to wait on. */
final class Tally {
    private final Map<Skip, AtomicLong> skips = new EnumMap<>(Skip.class);
    private final AtomicLong rewritten = new AtomicLong();

    Tally() {
        for (Skip reason : Skip.values()) {
            skips.put(reason, new AtomicLong());
        }
    }

    void classRewritten() {
        rewritten.incrementAndGet();
    }

    void skip(Skip reason, int count) {
        counter(reason).addAndGet(count);
    }

    long classesRewritten() {
        return rewritten.get();
    }

    long count(Skip reason) {
        return counter(reason).get();
    }

    Map<String, Long> skipped() {
        Map<String, Long> skipped = new TreeMap<>();
        for (Skip reason : Skip.values()) {
            if (count(reason) > 0) {
                skipped.put(reason.name().toLowerCase(Locale.ROOT), count(reason));
            }
        }
        return skipped;
    }

    private AtomicLong counter(Skip reason) {
        return Objects.requireNonNull(skips.get(reason));
    }
}
