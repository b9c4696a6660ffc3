package io.shadowheap.agent.testing;

import io.shadowheap.agent.view.Health;
import io.shadowheap.agent.view.HeapView;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.CallTree;
import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Subject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** A view that shows whatever the test last put in it. Figures of different meaning all differ. */
public final class FixedView implements HeapView {
    public volatile Collector collector = Collector.G1;
    public volatile boolean followsLifetimes = true;
    public long elapsedMillis = 1500;
    public volatile List<SiteFigures> sites =
            List.of(new SiteFigures("com.shop.Cart.add:42", "byte[]", 900, 80, 70, 60));
    public volatile Leaks leaks = new Leaks(0, List.of(), null);
    public volatile List<AgeStep> survival = List.of();
    public volatile Nepotism nepotism;
    public volatile List<String> whatIf = List.of();
    public volatile Runnable beforeSnapshot = () -> {};

    @Override
    public Snapshot snapshot() {
        beforeSnapshot.run();
        HeapFlags flags = new HeapFlags(collector, 1 << 20, 1 << 21, 0, 2, 8, 15, 50, 0, 0, false, 1);
        Subject subject = new Subject("shop", 1, "17.0.1", flags, "sites", false, followsLifetimes, 0);
        boolean mirrored = subject.isMirrored();
        return new Snapshot(
                subject,
                elapsedMillis,
                1000,
                mirrored ? shadow() : null,
                collector.isMirrored()
                        ? real()
                        : new RealHeap(
                                63, null, null, null, null, 1010L, null, null, 0, Map.of(CollectionKind.OLD, 2L), 250),
                mirrored
                        ? List.of(
                                new Drift(Drift.Quantity.ALLOCATED, 150, 100, 0.5, false),
                                Drift.Quantity.PROMOTED.compare(0, 0, 100))
                        : List.of(),
                sites,
                List.of());
    }

    private static ShadowHeap shadow() {
        return new ShadowHeap(
                new Spaces(11, 12, 13),
                new Spaces(110, 120, 130),
                ages(100),
                7,
                60,
                1,
                1000,
                31,
                32,
                33,
                Map.of(TenureReason.DYNAMIC_AGE, 33L),
                Map.of(CollectionKind.YOUNG, 5L),
                34,
                new Spaces(1, 2, 3),
                35);
    }

    private static RealHeap real() {
        return new RealHeap(
                63,
                new Spaces(20, 21, 22),
                new Spaces(200, 210, 220),
                ages(200),
                8,
                1010L,
                42L,
                43L,
                4,
                Map.of(CollectionKind.YOUNG, 6L),
                250);
    }

    private static List<Long> ages(long base) {
        return LongStream.rangeClosed(base + 1, base + 15).boxed().toList();
    }

    @Override
    public Snapshot outline() {
        return snapshot();
    }

    @Override
    public List<HistoryPoint> history() {
        return LongStream.of(0, 1000, 2000)
                .mapToObj(at -> new HistoryPoint(at, null, null, 1, 2, null, null, null, null, null, 3, 4))
                .toList();
    }

    @Override
    public Profile profile() {
        List<SiteProfile> rows = sites.stream()
                .map(row -> new SiteProfile(
                        row.site(),
                        row.className(),
                        new Estimates(
                                new Amounts(
                                        row.allocatedBytes(),
                                        row.survivedBytes(),
                                        row.promotedBytes(),
                                        row.liveBytes()),
                                Amounts.NONE),
                        Map.of(),
                        List.of()))
                .toList();
        CallTree tree = new CallTree(List.of(), new int[1], new int[1]);
        return new Profile(snapshot(), rows, List.of(), List.of(), tree, survival, leaks, nepotism);
    }

    @Override
    public Leaks leaks() {
        return leaks;
    }

    public synchronized void pass(long millis) {
        elapsedMillis += millis;
    }

    @Override
    public Optional<Demography> demography() {
        return Optional.empty();
    }

    @Override
    public Map<String, ShadowHeap> whatIfHeaps() {
        return whatIf.stream().collect(Collectors.toMap(flags -> flags, flags -> shadow()));
    }

    @Override
    public Health health() {
        return new Health(
                51, Map.of("too_large", 52L), 53, 54, 55, 56, 57, 58, 59, 2_500_000_000L, 61, 62, List.of("off"));
    }
}
