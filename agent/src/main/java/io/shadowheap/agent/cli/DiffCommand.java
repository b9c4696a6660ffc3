package io.shadowheap.agent.cli;

import io.shadowheap.agent.diff.Diff;
import io.shadowheap.agent.diff.DiffText;
import io.shadowheap.agent.diff.RecordedRun;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Show the sites whose allocation or promotion differs between two recordings of equal work.",
        footer = {
            "  shadowheap diff main.rec branch.rec",
            "  shadowheap diff main.rec branch.rec --fail-above 10     exit with 1 on a regression",
            "  shadowheap diff sites.rec jvm.rec                       see what escape analysis removes"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class DiffCommand implements Runnable {

    @Parameters(index = "0", paramLabel = "BEFORE", description = "a recording")
    private Path before;

    @Parameters(index = "1", paramLabel = "AFTER", description = "a recording of the same work")
    private Path after;

    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            description = "fail if a site that matters, or the whole program, grew by more than this, beyond noise")
    private @Nullable String failAbove;

    @Mixin
    private TextOrJson format = new TextOrJson();

    @Option(names = "--top", paramLabel = "N", description = "sites in each text table (default: 20)")
    private int top = 20;

    @Override
    public void run() {
        if (top < 1) {
            throw Failure.badInput("--top " + top + " shows nothing; use 1 or more");
        }
        Double percent = failAbove == null ? null : percent(failAbove);
        RecordingSource earlier = new RecordingSource(before);
        RecordingSource later = new RecordingSource(after);
        Diff diff = Diff.of(
                earlier.replay(RecordedRun::new),
                later.replay(RecordedRun::new),
                percent,
                Stream.concat(earlier.caveats().stream(), later.caveats().stream())
                        .toList());
        format.print(() -> DiffText.of(diff, top), () -> diff);
        if (percent != null && !diff.regressions().isEmpty()) {
            throw Failure.checkFailed(DiffText.verdict(diff, percent));
        } else if (percent != null && format.isText()) {
            Output.text("\n" + DiffText.verdict(diff, percent) + "\n");
        }
    }

    private static double percent(String text) {
        if (!text.matches("\\d{1,9}(\\.\\d+)?%?")) {
            throw Failure.badInput("--fail-above " + text + " is not a percentage; use a number such as 10");
        }
        return Double.parseDouble(text.replace("%", ""));
    }
}
