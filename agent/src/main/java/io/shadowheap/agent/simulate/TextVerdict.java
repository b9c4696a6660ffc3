package io.shadowheap.agent.simulate;

import io.shadowheap.agent.report.Table;
import io.shadowheap.agent.support.Words;
import io.shadowheap.agent.verify.Verdict;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The model's collections and a real JVM's, side by side. */
public final class TextVerdict {
    private TextVerdict() {}

    public static String of(Scenario scenario, List<Verdict> verdicts) {
        Prose out = new Prose().heading(scenario.title(), '=');
        for (Verdict verdict : verdicts) {
            out.blank();
            if (!verdict.label().isEmpty()) {
                out.heading(verdict.label(), '-');
            }
            if (verdict.result() != Verdict.Result.UNCHECKED) {
                out.wrap("", "  ", "JDK " + verdict.jdk() + " with " + String.join(" ", verdict.flags()));
                out.wrap(
                        "",
                        "",
                        "KiB used after each collection. On both sides, old includes the JVM's own "
                                + Sizes.readable(verdict.inheritedBytes()) + ".");
                out.blank().table(0, table(verdict)).blank();
            }
            out.wrap("", "", conclusion(verdict) + " " + String.join(" ", verdict.notes()));
        }
        return out.toString();
    }

    private static Table table(Verdict verdict) {
        Table table = new Table("rlrrrllrrrrl")
                .row("GC", "model", "Eden", "survivor", "old", "|", "real", "Eden", "survivor", "old", "gap");
        int number = 0;
        for (Verdict.Pair pair : verdict.collections()) {
            List<String> cells = new ArrayList<>(List.of(String.valueOf(++number)));
            cells.addAll(cells(pair.model()));
            cells.add("|");
            cells.addAll(cells(pair.real()));
            cells.add(pair.gap() == null ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * pair.gap()));
            cells.add(pair.matches() ? "" : "differs");
            table.row(cells.toArray(String[]::new));
        }
        return table;
    }

    private static List<String> cells(Verdict.@Nullable Side side) {
        Spaces after = side == null ? null : side.after();
        String kind = side == null ? "none" : Words.of(side.kind());
        return after == null
                ? List.of(kind, "-", "-", "-")
                : List.of(kind, kibibytes(after.eden()), kibibytes(after.survivor()), kibibytes(after.old()));
    }

    private static String kibibytes(long bytes) {
        return String.valueOf(bytes / Sizes.KIB);
    }

    private static String conclusion(Verdict verdict) {
        String ends = verdict.modelCompleted() == null || verdict.realCompleted() == null
                ? ""
                : " The model " + end(verdict.modelCompleted()) + ", and the JVM " + end(verdict.realCompleted()) + ".";
        return switch (verdict.result()) {
            case MATCHES ->
                "Match: the same " + Plural.of(verdict.collections().size(), "collection") + ", each space within "
                        + Math.round(100 * Verdict.TOLERANCE) + "% of its capacity." + ends;
            case DIFFERS -> "No match." + ends;
            case UNCHECKED -> "Not checked.";
        };
    }

    private static String end(boolean completed) {
        return completed ? "completed" : "ran out of memory";
    }
}
