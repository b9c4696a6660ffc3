package io.shadowheap.simulator.heap;

import io.shadowheap.simulator.rules.TenureReason;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Bytes that entered old, by reason. */
public final class Tenured {
    /** All reasons, without the copy that {@code values()} makes. */
    public static final List<TenureReason> REASONS = List.of(TenureReason.values());

    private final double[] bytes = new double[REASONS.size()];

    @SuppressWarnings("EnumOrdinal") // A dense array, since there is one of these for each origin.
    private static int slot(TenureReason reason) {
        return reason.ordinal();
    }

    public double get(TenureReason reason) {
        return bytes[slot(reason)];
    }

    public void add(TenureReason reason, double addedBytes) {
        bytes[slot(reason)] += addedBytes;
    }

    public void add(Tenured other, double factor) {
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] += other.bytes[i] * factor;
        }
    }

    public double total() {
        double sum = 0;
        for (double part : bytes) {
            sum += part;
        }
        return sum;
    }

    /** The part that young collections moved. */
    public double promoted() {
        return get(TenureReason.AGE) + get(TenureReason.DYNAMIC_AGE) + get(TenureReason.OVERFLOW);
    }

    public Map<TenureReason, Long> rounded() {
        Map<TenureReason, Long> byReason = new EnumMap<>(TenureReason.class);
        REASONS.forEach(reason -> byReason.put(reason, Math.max(0, Math.round(get(reason)))));
        return Collections.unmodifiableMap(byReason);
    }

    Tenured remove(double wantedBytes) {
        Tenured removed = new Tenured();
        double total = total();
        if (total > 0) {
            removed.add(this, Math.min(1, wantedBytes / total));
            add(removed, -1);
        }
        return removed;
    }
}
