package io.shadowheap.agent.sampling;

import org.jspecify.annotations.Nullable;

/** A chosen object on its way from the thread that allocated it to the agent's. It does not hold the object. */
public final class Newborn {
    public final Class<?> type;
    public final int kind;
    public final long sizeBytes;
    public final long weightBytes;
    /** Null for the agent's own. */
    public final @Nullable Throwable stack;
    /** For an object that may be born old, all bytes allocated so far; else 0. */
    public final long countedBytes;

    Newborn(Class<?> type, int kind, long sizeBytes, long weightBytes, @Nullable Throwable stack, long countedBytes) {
        this.type = type;
        this.kind = kind;
        this.sizeBytes = sizeBytes;
        this.weightBytes = weightBytes;
        this.stack = stack;
        this.countedBytes = countedBytes;
    }

    public boolean isLarge() {
        return countedBytes > 0;
    }
}
