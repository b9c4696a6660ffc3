package io.shadowheap.agent.capture.sites;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** Counts what was rewritten and what was not, with no lock for threads that are loading classes to wait on. */
final class Tally {
    private static final int NAME_BITS = 1 << 19;

    /** A bit for the hash of each rewritten class's name: bounded, and it holds no class or loader. */
    private final long[] names = new long[NAME_BITS / Long.SIZE];

    private final Map<Skip, AtomicLong> skips = new EnumMap<>(Skip.class);
    private final AtomicLong rewritten = new AtomicLong();

    Tally() {
        for (Skip reason : Skip.values()) {
            skips.put(reason, new AtomicLong());
        }
    }

    void classRewritten(String internalName) {
        rewritten.incrementAndGet();
        int bit = bit(internalName);
        long word;
        do {
            word = AtomicLongs.get(names, bit / Long.SIZE);
        } while (!AtomicLongs.compareAndSet(names, bit / Long.SIZE, word, word | 1L << bit));
    }

    /** True of every class that was rewritten, and of a few others. */
    boolean mayBeRewritten(Class<?> loaded) {
        int bit = bit(loaded.getName().replace('.', '/'));
        return (AtomicLongs.get(names, bit / Long.SIZE) >>> bit & 1) != 0;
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

    private static int bit(String internalName) {
        return internalName.hashCode() & (NAME_BITS - 1);
    }

    private AtomicLong counter(Skip reason) {
        return Objects.requireNonNull(skips.get(reason));
    }
}
