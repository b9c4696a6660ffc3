package io.shadowheap.benchmarks.whatif;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Matrix;
import io.shadowheap.benchmarks.fork.Young;
import io.shadowheap.benchmarks.gclog.GcTotals;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Takes the advice for each case, and reruns with and without it, by turns and with no agent. */
@Command(name = "advice", description = "Follows the advice and measures the gain; exits with 1 on a miss.")
public final class AdviceCommand implements Callable<Integer> {
    /** Advice is judged where more than this share of allocation was promoted. */
    private static final double WORTH_ADVICE = 0.02;

    @Mixin
    private Matrix matrix = new Matrix();

    @Mixin
    private Runs runs = new Runs();

    @Option(names = "--repeats", description = "Timed runs each way. Default: ${DEFAULT-VALUE}.")
    private int repeats = 3;

    private int judged;
    private int cut;
    private int slower;

    @Override
    public Integer call() throws IOException, InterruptedException {

        Markdown.printHeader(List.of(
                "recorded",
                "advice",
                "promoted MiB",
                "of allocation",
                "with advice",
                "change",
                "GC ms",
                "with advice"));
        for (Case each : matrix.cases(Young.SMALL)) {
            follow(each);
        }
        System.out.printf(
                "%nPromotion fell by 80%% in %d of the %d cases that promoted over 2%% of allocation. GC time rose in"
                        + " every run of %d cases.%n",
                cut, judged, slower);
        return cut >= 0.8 * judged && slower == 0 ? 0 : 1;
    }

    private void follow(Case each) throws IOException, InterruptedException {
        List<String> advice = new ArrayList<>();
        runs.agent()
                .json(List.of("advise", runs.record(each).probed().toString(), "--format", "json"))
                .required("flags")
                .forEach(flag -> advice.add(flag.asString()));
        GcTotals before = runs.rerun(each, Setting.recorded(each), List.of());
        GcTotals after = runs.rerun(each, Setting.recorded(each), advice);
        var secondsBefore = new DoubleSummaryStatistics();
        var secondsAfter = new DoubleSummaryStatistics();
        for (int i = 0; i < repeats; i++) {
            secondsBefore.accept(runs.gcSeconds(each, List.of()));
            secondsAfter.accept(runs.gcSeconds(each, advice));
        }
        double share = (double) before.promotedBytes() / before.allocatedBytes();
        double change = (double) after.promotedBytes() / before.promotedBytes() - 1;
        judged += share > WORTH_ADVICE ? 1 : 0;
        cut += share > WORTH_ADVICE && change <= -0.8 ? 1 : 0;
        slower += !advice.isEmpty() && secondsAfter.getMin() > secondsBefore.getMax() ? 1 : 0;
        Markdown.printRow(List.of(
                each.name(),
                String.join(" ", advice).replace("-XX:", ""),
                Markdown.mebibytes(before.promotedBytes()),
                String.format(Locale.ROOT, "%.1f%%", 100 * share),
                Markdown.mebibytes(after.promotedBytes()),
                Markdown.signedPercent(change),
                millis(secondsBefore),
                millis(secondsAfter)));
    }

    private static String millis(DoubleSummaryStatistics seconds) {
        return Math.round(1000 * seconds.getMin()) + "–" + Math.round(1000 * seconds.getMax());
    }
}
