package io.shadowheap.agent.report;

import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.whatif.Advice;
import io.shadowheap.simulator.whatif.Answer;
import io.shadowheap.simulator.whatif.Caveat;
import io.shadowheap.simulator.whatif.Estimate;
import io.shadowheap.simulator.whatif.Prediction;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** Predictions and advice, for a terminal. */
public final class ForecastText {

    private ForecastText() {}

    public static String of(Answer answer) {
        Demography.Recorded today = answer.today();
        String ignored = answer.ignored().isEmpty()
                ? ""
                : "Ignored, as the model does not use them: " + Terminal.harmless(String.join(" ", answer.ignored()))
                        + "\n";
        return caveats(answer.caveats(), true)
                + "The same work with " + String.join(" ", answer.prediction().flags()) + "\n\n"
                + table(
                        "measured",
                        answer.prediction(),
                        (double) today.youngCollections(),
                        (double) (today.fullCollections() - today.probes()),
                        (double) today.survivedBytes(),
                        (double) today.promotedBytes(),
                        today.gcSeconds())
                + "\n" + caveats(answer.caveats(), false) + ignored;
    }

    public static String of(Advice advice) {
        String warnings = caveats(advice.caveats(), true);
        if (advice.flags().isEmpty()) {
            return warnings + advice.reason() + "\n\n" + caveats(advice.caveats(), false);
        }
        Prediction today = advice.unchanged();
        return warnings + "Append to today's flags:\n\n  " + String.join(" ", advice.flags()) + "\n\n"
                + advice.reason() + "\n" + (advice.tradeOff() == null ? "" : advice.tradeOff() + "\n") + "\n"
                + table(
                        "modelled",
                        advice.expected(),
                        today.youngCollections().estimate(),
                        today.fullCollections().estimate(),
                        today.survivedBytes().estimate(),
                        today.promotedBytes().estimate(),
                        today.gcSeconds().estimate())
                + "\n" + caveats(advice.caveats(), false);
    }

    /** Takes today's figures in the order of the rows. */
    private static Table table(String source, Prediction prediction, double... today) {
        Table table = new Table("lrrrl").row("", "today (" + source + ")", "predicted", "change", "range");
        row(table, "young collections", today[0], prediction.youngCollections(), ForecastText::count);
        row(table, "full collections", today[1], prediction.fullCollections(), ForecastText::count);
        row(table, "survived", today[2], prediction.survivedBytes(), Sizes::readable);
        row(table, "promoted", today[3], prediction.promotedBytes(), Sizes::readable);
        row(table, "GC time", today[4], prediction.gcSeconds(), ForecastText::time);
        return table.row("out of memory", "", Words.of(prediction.outOfMemory()));
    }

    private static void row(Table table, String name, double today, Estimate figure, DoubleFunction<String> format) {
        table.row(
                name,
                format.apply(today),
                format.apply(figure.estimate()),
                today > 0 ? String.format(Locale.ROOT, "%+d%%", Math.round(100 * (figure.estimate() / today - 1))) : "",
                format.apply(figure.low()) + " to " + format.apply(figure.high()));
    }

    private static String count(double count) {
        return Long.toString(Math.round(count));
    }

    private static String time(double seconds) {
        return seconds < 1 ? Math.round(1000 * seconds) + " ms" : String.format(Locale.ROOT, "%.1f s", seconds);
    }

    private static String caveats(List<Caveat> caveats, boolean serious) {
        return caveats.stream()
                .filter(caveat -> caveat.serious() == serious)
                .map(caveat -> Terminal.harmless(caveat.text()))
                .map(text -> serious ? "WARNING: " + text + "\n\n" : text + "\n")
                .collect(Collectors.joining());
    }
}
