package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.mirror.Mirror;
import io.shadowheap.simulator.mirror.Outcome;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.SizesSeen;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Demography} from a mirrored run, in bounded memory. */
public final class Actuary {
    private final Subject subject;
    private final Mirror mirror;
    private final Collection<Survivor> survivors;
    private final RecordedHeap recorded;
    private final ApparentLives apparent = new ApparentLives();
    private final TrueLives truth = new TrueLives();
    private final SizeUses sizes = new SizeUses();
    private final NepotismMeter nepotism = new NepotismMeter();
    private final Set<Survivor> large = new HashSet<>();
    private Observed.Before before = new Observed.Before(List.of(), 0, List.of());
    private boolean followsYoung;
    private long lastCohortBytes;

    /** Takes a live view of the survivors that have not been found dead. */
    public Actuary(Subject subject, Mirror mirror, Collection<Survivor> survivors) {
        this.subject = subject;
        this.mirror = mirror;
        this.survivors = survivors;
        this.recorded = new RecordedHeap(subject.flags());
    }

    public void add(SizesSeen seen) {
        sizes.add(seen);
    }

    /** Takes an object that may be born old; {@code survivor} is null if it is not followed. */
    public void addLarge(Sample sample, @Nullable Survivor survivor) {
        sizes.addLarge(sample);
        if (survivor != null) {
            large.add(survivor);
        }
    }

    /** Notes what the mirror is about to change. */
    public void beforeCollection(List<Survivor> dead) {
        List<Observed.Death> deaths = new ArrayList<>(dead.size());
        for (Survivor survivor : dead) {
            if (!large.remove(survivor)) {
                deaths.add(new Observed.Death(survivor.birthBytes(), survivor.weightBytes()));
            }
        }
        before = new Observed.Before(mirror.ageBytes(), mirror.tenuringThreshold(), deaths);
    }

    public void afterCollection(Collected event, Outcome outcome, long cohortStartBytes, List<Survivor> newcomers) {
        Observed seen = new Observed(
                event, outcome, cohortStartBytes, before, concerned(newcomers).toList(), () -> concerned(survivors));
        HeapChange real = event.heap();
        if (event.kind() == CollectionKind.OLD) {
            double heldBytes =
                    survivors.stream().mapToDouble(Survivor::weightBytes).sum();
            truth.addMarking(seen, lastCohortBytes, mirror.state().inherited().total() + Math.round(heldBytes));
        } else if (real != null && (event.kind() == CollectionKind.FULL || event.evacuatedYoung())) {
            recorded.add(seen, real);
            addEmptiedEden(seen);
        }
    }

    private void addEmptiedEden(Observed seen) {
        seen.newcomers().forEach(sizes::addSurvivor);
        boolean isClearYoung = apparent.add(seen);
        if (seen.event().kind() == CollectionKind.FULL) {
            truth.addFull(seen);
            if (followsYoung) {
                nepotism.addFull(seen);
            }
            followsYoung = false;
        } else if (isClearYoung) {
            truth.addYoung(seen);
            nepotism.addYoung(seen);
            followsYoung = true;
            lastCohortBytes = seen.cohortBytes();
        }
    }

    public Nepotism nepotism() {
        return nepotism.state(apparent.sampleBytes());
    }

    /** The demography as of a tick, given what the agent has allocated since counting began. */
    public Demography demography(Tick tick, long agentBytes) {
        long allBytes = Objects.requireNonNullElse(tick.heap().allocatedBytes(), tick.countedBytes());
        ShadowHeap shadow = mirror.state();
        return new Demography(
                subject,
                tick.countedBytes(),
                Math.max(0, allBytes - agentBytes),
                agentBytes,
                shadow.inherited().survivor() + shadow.inherited().old(),
                recorded.state(),
                apparent.state(),
                truth.state(concerned(survivors)),
                sizes.state(),
                recorded.pauses());
    }

    /** The application's objects that were born in Eden. */
    private Stream<Survivor> concerned(Collection<Survivor> all) {
        return all.stream()
                .filter(survivor ->
                        !survivor.origin().site().label().equals(SiteFigures.AGENT) && !large.contains(survivor));
    }
}
