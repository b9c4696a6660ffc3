package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.demography.Actuary;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.leaks.LeakDetector;
import io.shadowheap.simulator.mirror.Ledger;
import io.shadowheap.simulator.mirror.Mirror;
import io.shadowheap.simulator.mirror.Outcome;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.sites.Ageing;
import io.shadowheap.simulator.sites.Origin;
import io.shadowheap.simulator.sites.Origins;
import io.shadowheap.simulator.sites.Profiles;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.snapshot.CollectionFlow;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.Merged;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.SizesSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a trace and says what it shows. The same trace gives the same answers. Not thread-safe. */
public final class Analysis implements Consumer<TraceEvent> {
    private static final int RECENT_COLLECTIONS = 64;

    private final Subject subject;
    private final long startupBytes;
    private final Origins origins = new Origins();
    private final AllocationBook allocations = new AllocationBook();
    private final Ageing ageing = new Ageing();
    /** By id, oldest first. */
    private final Map<Long, Survivor> survivors = new LinkedHashMap<>();

    private final @Nullable Mirror mirror;
    private final @Nullable Actuary actuary;
    private final RealTotals realTotals;
    private final LeakDetector leaks;
    private final DriftWindow allocatedDrift = new DriftWindow(Drift.Quantity.ALLOCATED);
    private final DriftWindow survivedDrift = new DriftWindow(Drift.Quantity.SURVIVED);
    private final DriftWindow promotedDrift = new DriftWindow(Drift.Quantity.PROMOTED);
    private final Deque<CollectionFlow> recent = new ArrayDeque<>();
    private final History history = new History();
    private Tick lastTick;
    private long collections;
    private double unseenPromotedBytes;

    /** The count of allocated bytes at which the youngest cohort began. */
    private long cohortStartBytes;

    public Analysis(Started started) {
        subject = started.subject();
        startupBytes = started.startupBytes();
        mirror = subject.isMirrored() ? new Mirror(started, origins.inherited()) : null;
        leaks = new LeakDetector(started, origins);
        actuary = mirror == null ? null : new Actuary(subject, mirror, survivors.values());
        realTotals = new RealTotals(subject.flags().collector(), startupBytes);
        origins.get(OriginSeen.AGENT).tally().addAllocated(0, (double) startupBytes, 0);
        lastTick = new Tick(0, 0, List.of(), started.heap());
    }

    @Override
    public void accept(TraceEvent event) {
        if (event instanceof FrameSeen frame) {
            origins.stacks().add(frame);
        } else if (event instanceof StackSeen stack) {
            origins.stacks().add(stack);
        } else if (event instanceof OriginSeen origin) {
            origins.add(origin);
        } else if (event instanceof Tick tick) {
            tick(tick);
        } else if (event instanceof BornLarge born) {
            bornLarge(born);
        } else if (event instanceof Collected collected) {
            collected(collected);
        } else if (event instanceof Merged merged) {
            merged(merged);
        } else if (event instanceof SizesSeen sizes && actuary != null) {
            actuary.add(sizes);
        }
    }

    /** The figures as of the last tick. */
    public Snapshot snapshot() {
        return snapshot(origins.figures(subject.followsLifetimes()), List.copyOf(recent));
    }

    /** The snapshot without its sites, which are most of its cost. */
    public Snapshot outline() {
        return snapshot(List.of(), List.copyOf(recent));
    }

    /** Every site, class and stack as of the last tick. It costs far more than a snapshot. */
    public Profile profile() {
        return Profiles.of(
                snapshot(List.of(), List.of()), origins, leaks(), nepotism().orElse(null));
    }

    public Leaks leaks() {
        return leaks.verdict();
    }

    private Snapshot snapshot(List<SiteFigures> sites, List<CollectionFlow> latest) {
        ShadowHeap shadow = mirror == null ? null : mirror.state();
        return new Snapshot(
                subject,
                lastTick.atMillis(),
                shadow == null ? startupBytes + lastTick.countedBytes() : shadow.allocatedBytes(),
                shadow,
                realTotals.state(lastTick.heap()),
                Stream.of(allocatedDrift, survivedDrift, promotedDrift)
                        .filter(window -> !subject.missesRunningMethods())
                        .flatMap(window -> window.drift().stream())
                        .toList(),
                sites,
                latest);
    }

    /** What predictions need; empty where there is no mirror. */
    public Optional<Demography> demography() {
        long agentBytes = Math.round(origins.get(OriginSeen.AGENT).tally().allocatedBytes()) - startupBytes;
        return Optional.ofNullable(actuary).map(known -> known.demography(lastTick, agentBytes));
    }

    /** Empty where there is no mirror. */
    public Optional<Nepotism> nepotism() {
        return Optional.ofNullable(actuary).map(Actuary::nepotism);
    }

    /**
     * What the JVM promoted beyond the mirror in collections whose deaths were seen late. An object that was promoted
     * and freed between two sweeps looks like one that died in Eden, so the sites' figures may lack this much.
     */
    public double unseenPromotedBytes() {
        return unseenPromotedBytes;
    }

    public List<HistoryPoint> history() {
        return history.points();
    }

    public Origins origins() {
        return origins;
    }

    /** The mirror's books; empty where there is no mirror. */
    public Optional<Ledger> ledger() {
        return Optional.ofNullable(mirror).map(Mirror::ledger);
    }

    private void tick(Tick tick) {
        allocations.add(tick, origins);
        if (mirror != null) {
            mirror.advance(tick.countedBytes(), tick.heap().capacity());
        }
        Long realBytes = tick.heap().allocatedBytes();
        Long realBytesBefore = lastTick.heap().allocatedBytes();
        if (realBytes != null && realBytesBefore != null) {
            long addedBytes = realBytes - realBytesBefore;
            allocatedDrift.add(
                    tick.atMillis(), (double) (tick.countedBytes() - lastTick.countedBytes()), addedBytes, addedBytes);
        }
        lastTick = tick;
        history.add(
                tick.atMillis(),
                startupBytes + tick.countedBytes(),
                mirror == null ? null : mirror.state(),
                realTotals.state(tick.heap()));
    }

    private void bornLarge(BornLarge born) {
        Sample sample = born.sample();
        Origin origin = origins.get(sample.origin());
        origin.tally().addLarge(sample);
        Survivor survivor = born.followed() ? survivor(sample) : null;
        if (survivor != null) {
            survivors.put(sample.id(), survivor);
        }
        if (mirror != null) {
            mirror.allocate(born, origin, survivor);
        }
        if (actuary != null) {
            actuary.addLarge(sample, survivor);
        }
    }

    private void collected(Collected event) {
        List<Survivor> newcomers = newcomers(event);
        List<Survivor> dead = event.died().stream()
                .map(survivors::get)
                .filter(Objects::nonNull)
                .toList();
        if (mirror != null && event.evacuatedYoung()) {
            ageing.collect(newcomers, dead, event.kind() == CollectionKind.YOUNG && !event.blurred());
        }
        if (actuary != null) {
            actuary.beforeCollection(dead);
        }
        Outcome outcome = mirror == null ? null : mirror.collect(event, newcomers, survivors.values(), dead);
        dead.forEach(survivor -> survivor.reweigh(0));
        event.died().forEach(survivors::remove);
        for (int i = 0; i < newcomers.size(); i++) {
            survivors.put(event.survivors().get(i).id(), newcomers.get(i));
        }

        HeapChange real = event.heap();
        realTotals.add(event, outcome != null && outcome.understated());
        if (outcome != null && real != null && outcome.comparable()) {
            long allocatedBytes = event.countedBytes() - cohortStartBytes;
            survivedDrift.add(
                    event.atMillis(),
                    (double) outcome.moves().copiedBytes(),
                    real.after().survivor(),
                    allocatedBytes);
            if (!outcome.understated()) {
                promotedDrift.add(event.atMillis(), outcome.promotedBytes(), real.oldGrowthBytes(), allocatedBytes);
            }
        }
        if (outcome != null && real != null && event.blurred() && event.evacuatedYoung()) {
            unseenPromotedBytes += Math.max(0, (double) real.oldGrowthBytes() - outcome.promotedBytes());
        }
        if (actuary != null && outcome != null) {
            actuary.afterCollection(event, outcome, cohortStartBytes, newcomers);
        }
        remember(event, outcome);
        boolean isMarking = event.kind() == CollectionKind.OLD
                && subject.flags().collector().isMirrored();
        if (!isMarking && (real == null || event.kind() == CollectionKind.FULL || !real.wasRefused())) {
            if (subject.flags().collector().isMirrored()) {
                allocations.judge(event.countedBytes());
            } else {
                allocations.judgeConcurrently(event.countedBytes());
            }
            cohortStartBytes = event.countedBytes();
        }
        if (subject.followsLifetimes()) {
            leaks.collected(event, cohortStartBytes, survivors.values());
        }
    }

    private List<Survivor> newcomers(Collected event) {
        List<Survivor> newcomers = new ArrayList<>();

        for (Sample sample : event.survivors()) {
            Survivor survivor = survivor(sample);
            survivor.origin().tally().addFirstSurvived(survivor);
            newcomers.add(survivor);
        }
        return newcomers;
    }

    private Survivor survivor(Sample sample) {
        return new Survivor(
                origins.get(sample.origin()), sample.sizeBytes(), (double) sample.weightBytes(), sample.birthBytes());
    }

    private void remember(Collected event, @Nullable Outcome outcome) {
        HeapChange real = event.heap();
        if (recent.size() == RECENT_COLLECTIONS) {
            recent.removeFirst();
        }
        recent.add(new CollectionFlow(
                ++collections,
                event.atMillis(),
                event.kind(),
                event.cause(),
                event.pauseMillis(),
                real == null ? null : real.before(),
                real == null ? null : real.after(),
                outcome == null ? null : outcome.moves()));
    }

    private void merged(Merged merged) {
        Survivor kept = survivors.get(merged.kept());
        Survivor dropped = kept == null ? null : survivors.remove(merged.dropped());
        if (kept == null || dropped == null) {
            return;
        }
        if (mirror != null) {
            mirror.merge(kept, dropped);
        } else {
            kept.reweigh(kept.weightBytes() + dropped.weightBytes());
            dropped.reweigh(0);
        }
    }
}
