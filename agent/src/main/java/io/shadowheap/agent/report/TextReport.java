package io.shadowheap.agent.report;

import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.RealHeap;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code report} prints for people. */
public final class TextReport {
    private final Snapshot snapshot;

    private TextReport(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    /**
     * Ranks by {@code measure}, with {@code top} rows in a table.
     *
     * @param sourceCaveats what else a reader must know, about where the profile came from
     */
    public static String of(Profile profile, List<String> sourceCaveats, Measure measure, int top) {
        Snapshot snapshot = profile.snapshot();
        TextReport report = new TextReport(snapshot);
        ShadowHeap shadow = snapshot.shadow();
        List<String> caveats = new ArrayList<>(sourceCaveats);
        caveats.addAll(SnapshotCaveats.of(snapshot));
        return Terminal.sections(Stream.of(
                        Stream.of(
                                report.heading(),
                                list("Findings", Findings.of(profile)),
                                list("Caveats", caveats),
                                profile.leaks().suspects().isEmpty() ? "" : LeakText.section(profile, top),
                                report.comparison(),
                                shadow == null ? "" : waysIntoOld(shadow.tenuredBytes())),
                        new SiteText(profile, top).sections(measure),
                        Stream.of(hypotheses(profile), nepotism(profile.nepotism(), top)))
                .flatMap(Function.identity()));
    }

    private static String list(String title, List<String> sentences) {
        Table table = new Table("l");
        sentences.forEach(sentence -> table.row("- " + sentence));
        return sentences.isEmpty() ? "" : title + "\n" + table;
    }

    private static String hypotheses(Profile profile) {
        List<Hypothesis> hypotheses = Hypothesis.of(profile);
        Table table = new Table("ll");
        for (Hypothesis each : hypotheses) {
            table.row(
                            each.name(),
                            each.claim() + ": " + Words.of(each.verdict()).replace('_', ' ') + ".")
                    .row("", each.evidence());
        }
        return hypotheses.isEmpty() ? "" : "The generational hypotheses, in this program\n" + table;
    }

    private static String nepotism(@Nullable Nepotism nepotism, int top) {
        if (nepotism == null || nepotism.sites().isEmpty()) {
            return "";
        }
        Table table = new Table("rlrll").row("held", "", "of its survivors", "site", "class");
        nepotism.sites().stream()
                .limit(top)
                .forEach(site -> table.row(
                        size(site.bytes()),
                        Figures.margin((double) site.bytes(), (double) site.errorBytes()),
                        Figures.share(site.bytes(), site.keptBytes()),
                        site.site(),
                        site.className()));
        return "Garbage that outlived its first collection because dead old objects held it\n" + table;
    }

    private String heading() {
        Subject subject = snapshot.subject();
        Map<CollectionKind, Long> counts = snapshot.real().collections();
        String collections = Figures.collections(kind -> counts.getOrDefault(kind, 0L));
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
}
