package io.shadowheap.agent.capture.sites;

import io.shadowheap.agent.support.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** Counts what was rewritten and what was not, with no lock for threads that are loading classes to wait on. */
final class RewriteTally {
    private static final int NAME_SLOTS = 1 << 17;

    /** By the hash of a class's name, whether it was rewritten: bounded, and it holds no class or loader. */
    private final boolean[] names = new boolean[NAME_SLOTS];

    private final Map<Skip, AtomicLong> skips = new EnumMap<>(Skip.class);
    private final AtomicLong rewritten = new AtomicLong();

    RewriteTally() {
        for (Skip reason : Skip.values()) {
            skips.put(reason, new AtomicLong());
        }
    }

    void classRewritten(String internalName) {
        rewritten.incrementAndGet();
        names[slot(internalName)] = true;
    }

    /** True of every class that was rewritten, and of a few others. */
    boolean mayBeRewritten(Class<?> loaded) {
        return names[slot(loaded.getName().replace('.', '/'))];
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
                skipped.put(Words.of(reason), count(reason));
            }
        }
        return skipped;
    }

    private static int slot(String internalName) {
        return internalName.hashCode() & (NAME_SLOTS - 1);
    }

    private AtomicLong counter(Skip reason) {
        return Objects.requireNonNull(skips.get(reason));
    }
}
