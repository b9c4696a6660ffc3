package io.shadowheap.simulator.profile;

import java.util.function.LongBinaryOperator;

/** A number of bytes for each {@link Measure}. */
public record Amounts(long allocatedBytes, long survivedBytes, long promotedBytes, long liveBytes) {
    public static final Amounts NONE = new Amounts(0, 0, 0, 0);

    Amounts combine(Amounts other, LongBinaryOperator how) {
        return new Amounts(
                how.applyAsLong(allocatedBytes, other.allocatedBytes),
                how.applyAsLong(survivedBytes, other.survivedBytes),
                how.applyAsLong(promotedBytes, other.promotedBytes),
                how.applyAsLong(liveBytes, other.liveBytes));
    }

    public long get(Measure measure) {
        return switch (measure) {
            case ALLOCATED -> allocatedBytes;
            case SURVIVED -> survivedBytes;
            case PROMOTED -> promotedBytes;
            case LIVE -> liveBytes;
        };
    }
}
