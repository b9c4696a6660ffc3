package io.shadowheap.agent.diff;

import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.sites.Site;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the trace of one of the two runs. Besides its profile, it notes what makes runs differ by chance. */
public final class RecordedRun implements Consumer<TraceEvent> {
    private final Analysis analysis;
    /** For each site, the bytes of each tick times the count of all bytes in the middle of that tick. */
    private final Map<Site, Double> moments = new HashMap<>();

    private @Nullable Profile profile;
    private long countedBytes;
    private long collectedBytes;
    private long youngCollections;

    public RecordedRun(Started started) {
        analysis = new Analysis(started);
    }

    @Override
    public void accept(TraceEvent event) {
        analysis.accept(event);
        if (event instanceof Tick tick) {
            double middleBytes = (countedBytes + tick.countedBytes()) / 2.0;
            for (Allocations allocations : tick.allocations()) {
                addMoment(allocations.origin(), allocations.bytes() * middleBytes);
            }
            countedBytes = tick.countedBytes();
        } else if (event instanceof BornLarge born) {
            // The JIT removes no large object, so its site never counts as early.
            addMoment(born.sample().origin(), Double.POSITIVE_INFINITY);
        } else if (event instanceof Collected collected && collected.evacuatedYoung()) {
            youngCollections++;
            collectedBytes = collected.countedBytes();
        }
    }

    private void addMoment(int origin, double moment) {
        moments.merge(analysis.origins().get(origin).site(), moment, Double::sum);
    }

    Subject subject() {
        return profile().snapshot().subject();
    }

    /** The sites that name code. Which of them end up in {@code other} is chance, so that counts in totals only. */
    List<Lines> sites() {
        return profile().sites().stream()
                .filter(SiteProfile::isCode)
                .map(this::lines)
                .toList();
    }

    private Lines lines(SiteProfile site) {
        double moment = moments.getOrDefault(new Site(site.site(), site.className()), 0.0);
        return new Lines(site.site(), site.className(), 1, site.figures(), moment / Math.max(1, countedBytes));
    }

    /** The sum of the program's samples, with errors wide enough for a site of which none was drawn. */
    Estimates sampled() {
        return sum(site -> SiteProfile.isCode(site) || site.equals(SiteFigures.OTHER));
    }

    /** The same, but with the allocated bytes counted, which is far closer. It includes the warm-up, so it is early. */
    Lines total() {
        Estimates agent = sum(SiteFigures.AGENT::equals);
        Estimates sampled = sampled();
        long allocatedBytes = Math.max(
                0, profile().snapshot().allocatedBytes() - agent.bytes().allocatedBytes());
        Estimates figures = new Estimates(
                new Amounts(allocatedBytes, 0, sampled.bytes().promotedBytes(), 0),
                new Amounts(
                        agent.standardError().allocatedBytes(),
                        0,
                        sampled.standardError().promotedBytes(),
                        0));
        return new Lines(Change.TOTAL, Change.TOTAL, 1, figures, 0);
    }

    private Estimates sum(Predicate<String> sites) {
        return analysis.origins().bySite().values().stream()
                .flatMap(List::stream)
                .filter(origin -> sites.test(origin.site().label()))
                .map(origin -> origin.tally().estimates(subject().followsLifetimes()))
                .reduce(Estimates.NONE, Estimates::plus);
    }

    private Profile profile() {
        if (profile == null) {
            profile = analysis.profile();
        }
        return profile;
    }

    double unseenPromotedBytes() {
        return analysis.unseenPromotedBytes();
    }

    long youngCollections() {
        return youngCollections;
    }

    /** The mean bytes allocated from one young collection to the next. */
    double edenBytes() {
        return (double) collectedBytes / Math.max(1, youngCollections);
    }
}
