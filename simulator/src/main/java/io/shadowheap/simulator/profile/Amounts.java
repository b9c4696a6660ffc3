package io.shadowheap.simulator.profile;

import java.util.function.ToDoubleFunction;

/** A number of bytes for each {@link Measure}. */
public record Amounts(long allocatedBytes, long survivedBytes, long promotedBytes, long liveBytes) {
    public static final Amounts NONE = new Amounts(0, 0, 0, 0);

    public static Amounts of(ToDoubleFunction<Measure> bytes) {
        return new Amounts(
                Math.round(bytes.applyAsDouble(Measure.ALLOCATED)),
                Math.round(bytes.applyAsDouble(Measure.SURVIVED)),
                Math.round(bytes.applyAsDouble(Measure.PROMOTED)),
                Math.round(bytes.applyAsDouble(Measure.LIVE)));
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
