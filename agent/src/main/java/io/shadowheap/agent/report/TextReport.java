package io.shadowheap.agent.report;

import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Subject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code report} prints for people. */
public final class TextReport {
    private final Snapshot snapshot;
    private final int topSites;

    private TextReport(Snapshot snapshot, int topSites) {
        this.snapshot = snapshot;
        this.topSites = topSites;
    }

    public static String of(Snapshot snapshot, int topSites) {
        return new TextReport(snapshot, topSites)
                .sections()
                .filter(section -> !section.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private Stream<String> sections() {
        ShadowHeap shadow = snapshot.shadow();
        return Stream.of(
                heading(),
                comparison(),
                shadow == null ? "" : waysIntoOld(shadow.tenuredBytes()),
                shadow == null ? sites("live", SiteFigures::liveBytes) : sites("promoted", SiteFigures::promotedBytes),
                sites("allocated", SiteFigures::allocatedBytes),
                Caveats.of(snapshot).stream().map(caveat -> caveat + "\n").collect(Collectors.joining()));
    }

    private String heading() {
        Subject subject = snapshot.subject();
        Map<CollectionKind, Long> counts = snapshot.real().collections();
        String collections = Stream.of(CollectionKind.values())
                .filter(kind -> counts.getOrDefault(kind, 0L) > 0)
                .map(kind -> counts.get(kind) + " " + Words.of(kind))
                .collect(Collectors.joining(", "));
        return Terminal.harmless(subject.application() + " (pid " + subject.pid() + "): Java " + subject.javaVersion()
                        + ", " + subject.flags().collector().title() + ", "
                        + size(subject.flags().maxHeapBytes()) + " heap, capture=" + subject.capture())
                + "\nWatched for " + Figures.duration(snapshot.elapsedMillis())
                + (collections.isEmpty()
                        ? ""
                        : ". Collections: " + collections + ", which paused it for "
                                + Figures.duration(snapshot.real().pauseMillis()))
                + ".\n";
    }

    private String comparison() {
        RealHeap real = snapshot.real();
        ShadowHeap shadow = snapshot.shadow();
        Table table = new Table("lrrrl").row("", "shadow", "real", "recent drift");
        long allocatedBytes = shadow == null ? snapshot.allocatedBytes() : shadow.allocatedBytes();
        compare(table, Drift.Quantity.ALLOCATED, allocatedBytes, real.allocatedBytes());
        if (shadow != null) {
            compare(table, Drift.Quantity.SURVIVED, shadow.survivedBytes(), real.survivedBytes());
            compare(table, Drift.Quantity.PROMOTED, shadow.promotedBytes(), real.promotedBytes());
        }
        return "Shadow against real\n" + table;
    }

    private void compare(Table table, Drift.Quantity quantity, long shadowBytes, @Nullable Long realBytes) {
        Drift drift = snapshot.drift().stream()
                .filter(candidate -> candidate.quantity() == quantity)
                .findFirst()
                .orElse(null);
        boolean understated =
                quantity == Drift.Quantity.PROMOTED && snapshot.real().understatedCollections() > 0;
        table.row(
                Words.of(quantity),
                size(shadowBytes),
                (understated ? "at least " : "") + size(realBytes),
                Figures.change(drift == null ? null : drift.ratio()),
                drift == null ? "" : drift.withinTolerance() ? "within tolerance" : "DRIFTING");
    }

    private static String waysIntoOld(Map<TenureReason, Long> tenuredBytes) {
        long totalBytes =
                tenuredBytes.values().stream().mapToLong(Long::longValue).sum();
        Table table = new Table("rrl");
        tenuredBytes.entrySet().stream()
                .filter(way -> way.getValue() > 0)
                .sorted(Map.Entry.<TenureReason, Long>comparingByValue().reversed())
                .forEach(way -> table.row(
                        size(way.getValue()), Figures.share(way.getValue(), totalBytes), Figures.reason(way.getKey())));
        return totalBytes == 0 ? "" : "Ways into the old generation (modelled)\n" + table;
    }

    private String sites(String measure, ToLongFunction<SiteFigures> bytes) {
        List<SiteFigures> top = snapshot.sites().stream()
                .filter(site -> bytes.applyAsLong(site) > 0)
                .sorted(Comparator.comparingLong(bytes).reversed())
                .limit(topSites)
                .toList();
        boolean mirrored = snapshot.shadow() != null;
        Table table = new Table("rrrll").row("promoted", "allocated", "live", "site", "class");
        for (SiteFigures site : top) {
            table.row(
                    mirrored ? size(site.promotedBytes()) : Figures.ABSENT,
                    size(site.allocatedBytes()),
                    snapshot.subject().followsLifetimes() ? size(site.liveBytes()) : Figures.ABSENT,
                    site.site(),
                    site.className());
        }
        return top.isEmpty() ? "" : "Top sites by " + measure + " bytes (sampled)\n" + table;
    }
}
