package io.shadowheap.agent.diff;

import static io.shadowheap.agent.report.Figures.size;

import io.shadowheap.agent.report.Figures;
import io.shadowheap.agent.report.Table;
import io.shadowheap.agent.report.Terminal;
import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.profile.Measure;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code diff} prints for people. */
public final class DiffText {
    private final Diff diff;
    private final int top;

    private DiffText(Diff diff, int top) {
        this.diff = diff;
        this.top = top;
    }

    public static String of(Diff diff, int top) {
        DiffText text = new DiffText(diff, top);
        return Terminal.sections(
                Stream.of(text.totals(), diff.escapeAnalysis() ? text.removals() : text.changes(), text.caveats()));
    }

    /** The outcome of the check, in one line. */
    public static String verdict(Diff diff, double abovePercent) {
        String limit = BigDecimal.valueOf(abovePercent).stripTrailingZeros().toPlainString() + "%";
        if (diff.regressions().isEmpty()) {
            return "Passed: nothing that matters grew by more than " + limit + ", beyond noise.";
        }
        Change worst = diff.regressions().get(0);
        int others = diff.regressions().size() - 1;
        return (worst.site().equals(Change.TOTAL) ? "the program" : worst.site() + " (" + worst.className() + ")")
                + " " + Words.of(worst.measure()) + " " + size(worst.bytes()) + " more (" + percent(worst)
                + "), which is above " + limit
                + (others == 0 ? "" : " (the first of " + (others + 1) + " figures that are)");
    }

    private String totals() {
        Table table = new Table("lrrrrl").row("", "before", "after", "change", "noise");
        for (Change total : diff.totals()) {
            table.row(
                    Words.of(total.measure()),
                    size(total.beforeBytes()),
                    size(total.afterBytes()),
                    percent(total),
                    noise(total),
                    total.exceedsNoise() ? mark(total) : "within noise");
        }
        return Terminal.harmless(diff.after().application()) + ", without the agent's own allocations\n" + table;
    }

    private String changes() {
        if (diff.changes().isEmpty()) {
            return "No site changed by more than noise.\n";
        }
        return Terminal.sections(Stream.of(
                table("Sites whose allocation changed", change -> change.measure() == Measure.ALLOCATED),
                table("Sites whose promotion changed", change -> change.measure() == Measure.PROMOTED)));
    }

    /** The hooks of {@code sites} see every allocation in the code; the JVM's sampler sees those that happen. */
    private String removals() {
        boolean hooksFirst = diff.before().capture().equals("sites");
        Predicate<Change> removed = change -> (change.bytes() < 0) == hooksFirst;
        String removals = table(
                "Allocations that escape analysis removes: counted by capture=sites ("
                        + (hooksFirst ? "before" : "after") + "), but not made under capture=jvm",
                removed);
        String others = table("Sites with more bytes under capture=jvm", removed.negate());
        return Terminal.sections(
                Stream.of(removals.isEmpty() ? "Escape analysis removes nothing beyond noise.\n" : removals, others));
    }

    private String table(String title, Predicate<Change> which) {
        List<Change> changes = diff.changes().stream().filter(which).toList();
        Table table = new Table("rrrrlll").row("before", "after", "change", "noise", "site", "class");
        int hidden = 0;
        for (int i = 0; i < changes.size(); i++) {
            Change change = changes.get(i);
            if (i < top || diff.regressions().contains(change)) {
                table.row(
                        size(change.beforeBytes()),
                        size(change.afterBytes()),
                        percent(change),
                        noise(change),
                        change.site() + (change.lines() > 1 ? " (" + change.lines() + " lines)" : ""),
                        change.className(),
                        mark(change));
            } else {
                hidden++;
            }
        }
        return changes.isEmpty()
                ? ""
                : title + "\n" + table + (hidden == 0 ? "" : "  and " + hidden + " smaller; see --top\n");
    }

    private String mark(Change change) {
        return diff.regressions().contains(change) ? "FAILS" : "";
    }

    private static String percent(Change change) {
        Double percent = change.percent();
        if (percent == null) {
            return change.afterBytes() == 0 ? "-" : "new";
        }
        return Figures.change(percent / 100);
    }

    private static String noise(Change change) {
        return change.beforeBytes() == 0
                ? size(change.noiseBytes())
                : String.format(Locale.ROOT, "%.0f%%", Math.ceil(100.0 * change.noiseBytes() / change.beforeBytes()));
    }

    private String caveats() {
        return diff.caveats().stream()
                .map(caveat -> Terminal.harmless(caveat) + "\n")
                .collect(Collectors.joining());
    }
}
