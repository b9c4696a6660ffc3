package io.shadowheap.simulator.heap;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.TenureReason;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** A heap's counters. They never fall: a promotion that proves wrong comes out of later promotions. */
public final class Totals {
    private final Tenured tenured = new Tenured();
    private final Map<CollectionKind, Long> collections = new EnumMap<>(CollectionKind.class);
    private double survivedBytes;
    private double owedBytes;

    public Totals(Collector collector) {
        collections.put(CollectionKind.YOUNG, 0L);
        collections.put(CollectionKind.FULL, 0L);
        if (collector == Collector.G1) {
            collections.put(CollectionKind.MIXED, 0L);
            collections.put(CollectionKind.OLD, 0L);
        }
    }

    public void count(CollectionKind kind) {
        collections.merge(kind, 1L, Long::sum);
    }

    public void addSurvived(double bytes) {
        survivedBytes += bytes;
    }

    public void addTenured(Tenured flow) {
        double promotedBytes = flow.promoted();
        double repaidBytes = Math.min(owedBytes, promotedBytes);
        owedBytes -= repaidBytes;
        double keptShare = promotedBytes > 0 ? 1 - repaidBytes / promotedBytes : 0;
        for (TenureReason reason : Tenured.REASONS) {
            tenured.add(reason, flow.get(reason) * (reason.isPromotion() ? keptShare : 1));
        }
    }

    public void takeBack(double promotedBytes) {
        owedBytes += promotedBytes;
    }

    public long survivedBytes() {
        return Math.round(survivedBytes);
    }

    public long promotedBytes() {
        return Tenured.REASONS.stream()
                .filter(TenureReason::isPromotion)
                .mapToLong(reason -> Math.round(tenured.get(reason)))
                .sum();
    }

    /** Promotions that were counted and have been disproved since. */
    public double owedBytes() {
        return owedBytes;
    }

    public Map<TenureReason, Long> tenuredBytes() {
        return tenured.rounded();
    }

    public Map<CollectionKind, Long> collections() {
        return Collections.unmodifiableMap(new EnumMap<>(collections));
    }
}
