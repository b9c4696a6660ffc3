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

    private final boolean isLarge;

    Newborn(Class<?> type, int kind, long sizeBytes, long weightBytes, @Nullable Throwable stack, boolean isLarge) {
        this.type = type;
        this.kind = kind;
        this.sizeBytes = sizeBytes;
        this.weightBytes = weightBytes;
        this.stack = stack;
        this.isLarge = isLarge;
    }

    /** Whether its bytes are among the capture's unoffered ones, and so are counted already. */
    public boolean isUnoffered() {
        return type == CallStack.class;
    }

    /** Whether it may have been born old. */
    public boolean isLarge() {
        return isLarge;
    }
}
