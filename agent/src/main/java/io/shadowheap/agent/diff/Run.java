package io.shadowheap.agent.diff;

import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.profile.Amounts;
import io.shadowheap.simulator.profile.Estimates;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.Row;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.sites.Site;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows the trace of one of the two runs. Besides its profile, it notes what makes runs differ by chance. */
public final class Run implements Consumer<TraceEvent> {
    /** Two classes may by chance be counted off together. */
    private static final double LEAST_VARIANCE_SHARE = 1 / 6.0;

    private final Analysis analysis;
    private final Map<Site, Course> courses = new HashMap<>();

    private @Nullable Profile profile;
    private long countedBytes;
    private long collectedBytes;
    private long youngCollections;

    /** How a site's allocation went over the ticks. */
    private static final class Course {
        /** The bytes of each tick, times the count of all bytes in the middle of that tick. */
        private double moment;
        /** At most this much comes from the capture's draw. */
        private double drawVariance;
    }

    public Run(Started started) {
        analysis = new Analysis(started);
    }

    @Override
    public void accept(TraceEvent event) {
        analysis.accept(event);
        if (event instanceof Tick tick) {
            double middleBytes = (countedBytes + tick.countedBytes()) / 2.0;
            // No sample weighs less than the capture's interval.
            double intervalBytes = tick.allocations().stream()
                    .filter(allocations -> allocations.samples() > 0 && allocations.origin() != OriginSeen.AGENT)
                    .mapToDouble(allocations -> (double) allocations.bytes() / allocations.samples())
                    .min()
                    .orElse(0);
            for (Allocations allocations : tick.allocations()) {
                Course course = course(allocations.origin());
                course.moment += allocations.bytes() * middleBytes;
                course.drawVariance += allocations.bytes() * intervalBytes;
            }
            countedBytes = tick.countedBytes();
        } else if (event instanceof BornLarge born) {
            // The JIT removes no large object, and none is thinned out, so neither allowance applies.
            Course course = course(born.sample().origin());
            course.moment = Double.POSITIVE_INFINITY;
            course.drawVariance = Double.POSITIVE_INFINITY;
        } else if (event instanceof Collected collected && collected.evacuatedYoung()) {
            youngCollections++;
            collectedBytes = collected.countedBytes();
        }
    }

    private Course course(int origin) {
        return courses.computeIfAbsent(analysis.origins().get(origin).site(), unused -> new Course());
    }

    Subject subject() {
        return profile().snapshot().subject();
    }

    /** The sites that name code. Which of them end up in {@code other} is chance, so that counts in totals only. */
    List<Lines> sites() {
        Map<String, Long> classBytes = profile().sites().stream()
                .collect(Collectors.toMap(SiteProfile::className, row -> row.bytes(Measure.ALLOCATED), Long::sum));
        long otherBytes = sum(SiteFigures.OTHER::equals).bytes().allocatedBytes();
        return profile().sites().stream()
                .filter(SiteProfile::isCode)
                .map(site -> lines(site, classBytes.getOrDefault(site.className(), 0L) + otherBytes))
                .toList();
    }

    /**
     * A profile takes each sample to be drawn by chance. In fact only the capture draws, and of its samples every n-th
     * of a class is kept. That adds error only as far as the site shares its class with others.
     */
    private Lines lines(SiteProfile site, long classBytes) {
        Course course = courses.getOrDefault(new Site(site.site(), site.className()), new Course());
        double allDrawn = site.figures().variance(Measure.ALLOCATED);
        double othersShare = 1 - (double) site.bytes(Measure.ALLOCATED) / Math.max(1, classBytes);
        double variance = Math.min(
                allDrawn, Math.max(course.drawVariance, LEAST_VARIANCE_SHARE * allDrawn) + othersShare * allDrawn);
        Amounts error = new Amounts(
                Math.round(Math.sqrt(variance)),
                0,
                site.figures().standardError().promotedBytes(),
                0);
        return new Lines(
                site.site(),
                site.className(),
                1,
                new Estimates(site.figures().bytes(), error),
                course.moment / Math.max(1, countedBytes));
    }

    /** The sum of the program's samples. */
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
        return Row.sum(
                profile().sites().stream().filter(row -> sites.test(row.site())).toList());
    }

    private Profile profile() {
        if (profile == null) {
            profile = analysis.profile();
        }
        return profile;
    }

    long youngCollections() {
        return youngCollections;
    }

    /** The mean bytes allocated from one young collection to the next. */
    double edenBytes() {
        return (double) collectedBytes / Math.max(1, youngCollections);
    }
}
