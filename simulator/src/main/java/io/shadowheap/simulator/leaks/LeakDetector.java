package io.shadowheap.simulator.leaks;

import static java.util.Objects.requireNonNull;

import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.sites.Origin;
import io.shadowheap.simulator.sites.Origins;
import io.shadowheap.simulator.sites.Site;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes a census at old collections, which alone tell what is alive in old, and judges each site's growth. */
public final class LeakDetector {
    private static final int MAX_SUSPECTS = 20;
    private static final int FEWEST_SAMPLES = 8;

    /** Collections with less allocation than this between them show the same thing, and count as one. */
    private static final long DISTINCT_BYTES = 128 * 1024;

    /** After this many, a census is taken only each time that the run has grown by this fraction. */
    private static final int EVERY_CENSUS = 50;

    private static final long CENSUS_MILLIS = 30_000;

    /** Growth must last this long, or for a quarter of the run, however often old is collected. */
    private static final long LASTING_MILLIS = 600_000;

    private final HeapFlags flags;
    private final Origins origins;
    private final SiteCensuses censuses = new SiteCensuses();
    private final long unseenBytes;
    private SiteCensus.Moment cutoff = new SiteCensus.Moment(0, 0);
    private SiteCensus.Moment latest = cutoff;
    private long censusNumber;
    private long oldCollections;
    private long countedBytes;
    private List<Leaks.Suspect> suspects = List.of();
    private double freeBytes;

    public LeakDetector(Started started, Origins origins) {
        this.flags = started.subject().flags();
        this.origins = origins;
        // A mirror follows what was there before the agent, as a site of its own.
        this.unseenBytes = started.subject().isMirrored() ? 0 : started.heap().heapUsedBytes();
    }

    /**
     * Takes a collection, once its dead are gone.
     *
     * @param judgedBytes the count of allocated bytes up to which all survivors are known
     */
    public void collected(Collected event, long judgedBytes, Collection<Survivor> survivors) {
        if (event.kind().evacuatesYoung()) {
            return;
        }
        if (judgedBytes - countedBytes >= DISTINCT_BYTES) {
            countedBytes = judgedBytes;
            oldCollections++;
            long waitMillis = Math.min(CENSUS_MILLIS, event.atMillis() / EVERY_CENSUS);
            if (oldCollections <= EVERY_CENSUS || event.atMillis() - latest.atMillis() >= waitMillis) {
                censusNumber = oldCollections;
                cutoff = latest;
                latest = new SiteCensus.Moment(event.atMillis(), judgedBytes);
            }
        }
        if (censusNumber == oldCollections && oldCollections > 0) {
            Map<Site, Holding> holdings = Holding.bySite(survivors);
            censuses.take(censusNumber, cutoff, holdings);
            freeBytes = freeBytes(event.heap());
            suspects = suspects(holdings);
        }
    }

    public Leaks verdict() {
        double bytesPerSecond =
                suspects.stream().mapToDouble(Leaks.Suspect::bytesPerSecond).sum();
        return new Leaks(oldCollections, suspects, suspects.isEmpty() ? null : Math.round(freeBytes / bytesPerSecond));
    }

    private List<Leaks.Suspect> suspects(Map<Site, Holding> holdings) {
        List<List<SiteCensus>> windows = windows();
        List<Leaks.Suspect> found = new ArrayList<>();
        holdings.forEach((site, holding) -> {
            if (holding.samples() >= FEWEST_SAMPLES && !site.label().equals(SiteFigures.AGENT)) {
                windows.stream()
                        .map(window -> new Growth(window, censuses.numberOf(site), holding))
                        .filter(growth -> growth.isLeak((double) latest.countedBytes()))
                        .findFirst()
                        .ifPresent(growth -> found.add(suspect(site, holding, growth)));
            }
        });
        return found.stream()
                .sorted(Comparator.comparingDouble(Leaks.Suspect::bytesPerSecond)
                        .reversed())
                .limit(MAX_SUSPECTS)
                .toList();
    }

    /** The runs of censuses that end with the latest and are long enough to judge by, longest first. */
    private List<List<SiteCensus>> windows() {
        List<SiteCensus> all = censuses.all();
        return IntStream.range(0, all.size() - 1)
                .filter(start -> isLongAgo(all.get(start)))
                .mapToObj(start -> all.subList(start, all.size()))
                .toList();
    }

    private boolean isLongAgo(SiteCensus census) {
        SiteCensus.Moment then = census.cutoff();
        return censusNumber - census.number() + 1 >= Leaks.OLD_COLLECTIONS_NEEDED
                && (cutoff.atMillis() - then.atMillis() >= LASTING_MILLIS
                        || cutoff.countedBytes() - then.countedBytes() >= cutoff.countedBytes() / 4);
    }

    private Leaks.Suspect suspect(Site site, Holding holding, Growth growth) {
        double liveBytes = heldBytes(requireNonNull(origins.bySite().get(site)));
        // Only a few humongous arrays are followed, and the mirror estimates the rest from them.
        double scale = Math.max(1, liveBytes / holding.bytes());
        int number = censuses.numberOf(site);
        return new Leaks.Suspect(
                site.label(),
                site.className(),
                Math.round(liveBytes),
                scale * growth.bytesPerSecond(),
                scale * growth.standardError(),
                Math.round(freeBytes / (scale * growth.bytesPerSecond())),
                growth.oldCollections(),
                origins.stacks().frames(growth.origin().stack()).stream()
                        .map(Frame::label)
                        .toList(),
                censuses.all().stream()
                        .map(census ->
                                new Leaks.Point(census.cutoff().atMillis(), Math.round(scale * census.bytes(number))))
                        .toList());
    }

    private double freeBytes(@Nullable HeapChange heap) {
        double liveBytes = heap != null
                ? (double) heap.after().total()
                : unseenBytes
                        + origins.bySite().values().stream()
                                .mapToDouble(LeakDetector::heldBytes)
                                .sum();
        // Serial and Parallel run out of memory with their survivor spaces empty.
        long reservedBytes = heap == null || flags.collector() == Collector.G1
                ? 0
                : 2 * heap.capacityAfter().survivor();
        return Math.max(0, flags.maxHeapBytes() - reservedBytes - liveBytes);
    }

    private static double heldBytes(List<Origin> origins) {
        return origins.stream()
                .mapToDouble(origin -> origin.tally().heldBytes())
                .sum();
    }
}
