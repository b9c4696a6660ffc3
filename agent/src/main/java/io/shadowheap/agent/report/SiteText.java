package io.shadowheap.agent.report;

import static io.shadowheap.agent.report.Figures.share;
import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import io.shadowheap.simulator.profile.Row;
import io.shadowheap.simulator.profile.SiteProfile;
import io.shadowheap.simulator.profile.StackProfile;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.trace.Frame;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A profile's sites, classes and stacks, for a terminal. */
final class SiteText {
    private static final int SITES_EXPLAINED = 3;
    private static final int CALLERS_SHOWN = 4;

    private final Profile profile;
    private final int top;

    SiteText(Profile profile, int top) {
        this.profile = profile;
        this.top = top;
    }

    Stream<String> sections(Measure main) {
        return Stream.of(
                main == Measure.ALLOCATED ? "" : sites(main),
                profile.measures().contains(Measure.PROMOTED) ? explanations() : "",
                sites(Measure.ALLOCATED),
                table("classes", profile.classes(), main, List.of("class"), row -> List.of(row.className())));
    }

    private String sites(Measure measure) {
        return table(
                "sites",
                profile.sites(),
                measure,
                List.of("site", "class"),
                row -> List.of(row.site(), row.className()));
    }

    private <R extends Row> String table(
            String what, List<R> rows, Measure measure, List<String> headings, Function<R, List<String>> names) {
        List<Measure> measures = profile.measures();
        Table table = new Table("rl".repeat(measures.size()) + "l".repeat(headings.size()));
        table.row(cells(measures.stream().flatMap(each -> Stream.of(Words.of(each), "")), headings));
        List<R> leaders = leaders(rows.stream(), measure).limit(top).toList();
        for (R row : leaders) {
            table.row(cells(measures.stream().flatMap(each -> figure(row, each)), names.apply(row)));
        }
        return leaders.isEmpty()
                ? ""
                : "Top " + what + " by " + Words.of(measure) + " bytes (+- is the sampling error, 19 times in 20)\n"
                        + table;
    }

    private static Stream<String> figure(Row row, Measure measure) {
        long bytes = row.bytes(measure);
        long errorBytes = row.figures().standardError().get(measure);
        return Stream.of(size(bytes), Figures.margin((double) bytes, (double) errorBytes));
    }

    private static String[] cells(Stream<String> figures, List<String> names) {
        return Stream.concat(figures, names.stream()).toArray(String[]::new);
    }

    private String explanations() {
        String text = leaders(profile.sites().stream().filter(SiteProfile::isCode), Measure.PROMOTED)
                .limit(Math.min(top, SITES_EXPLAINED))
                .map(this::explanation)
                .collect(Collectors.joining("\n"));
        return text.isEmpty() ? "" : "Why they are promoted\n" + text;
    }

    private String explanation(SiteProfile site) {
        long tenuredBytes =
                site.tenuredBytes().values().stream().mapToLong(Long::longValue).sum();
        String ways = site.tenuredBytes().entrySet().stream()
                .sorted(Map.Entry.<TenureReason, Long>comparingByValue().reversed())
                .map(way -> share(way.getValue(), tenuredBytes) + " " + Figures.reason(way.getKey()))
                .collect(Collectors.joining(", "));
        String curve = site.survival().stream()
                .takeWhile(AgeStep::isTelling)
                .map(step -> Figures.percent(step.remaining()))
                .collect(Collectors.joining(" "));
        Stream<StackProfile> stacks = profile.stacks().stream()
                .filter(row -> row.site().equals(site.site()) && row.className().equals(site.className()));
        return new Table("ll").row(site.site(), site.className())
                + "    into old: " + ways + "\n"
                + (curve.isEmpty() ? "" : "    alive after 1, 2, ... collections: " + curve + "\n")
                + leaders(stacks, Measure.PROMOTED)
                        .findFirst()
                        .map(row -> stack(row, site))
                        .orElse("");
    }

    private String stack(StackProfile row, SiteProfile site) {
        return "    " + share(row.bytes(Measure.PROMOTED), site.bytes(Measure.PROMOTED)) + " of its promotion is\n"
                + Figures.stack(
                        profile.tree().frames(row.stack()).stream()
                                .map(Frame::label)
                                .toList(),
                        site.site(),
                        CALLERS_SHOWN);
    }

    private static <R extends Row> Stream<R> leaders(Stream<R> rows, Measure measure) {
        return rows.filter(row -> row.bytes(measure) > 0).sorted(Row.by(measure));
    }
}
