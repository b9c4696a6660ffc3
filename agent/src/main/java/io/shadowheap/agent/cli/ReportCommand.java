package io.shadowheap.agent.cli;

import io.shadowheap.agent.offline.SinglePage;
import io.shadowheap.agent.report.CollapsedStacks;
import io.shadowheap.agent.report.JsonReport;
import io.shadowheap.agent.report.TextReport;
import io.shadowheap.agent.support.Words;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Show which code fills the old generation, what leaks, and the shadow heap against the real one.",
        footer = {
            "  shadowheap report http://127.0.0.1:7470/",
            "  shadowheap report app.rec --format html > report.html",
            "  shadowheap report app.rec --format collapsed --measure live | flamegraph.pl > live.svg",
            "  shadowheap report 4711 --format json | jq '.sites[0]'"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReportCommand implements Runnable {
    enum Format {
        TEXT,
        JSON,
        HTML,
        COLLAPSED
    }

    @Parameters(paramLabel = "SOURCE", description = Source.DESCRIPTION)
    private Source source;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            defaultValue = "text",
            description = "text (the default), json, html (one self-contained file) or collapsed (for flame graphs)")
    private Format format;

    @Option(
            names = "--measure",
            paramLabel = "MEASURE",
            description = "what ranks the text's tables and weighs collapsed stacks: promoted (the default), survived,"
                    + " live or allocated")
    private @Nullable Measure measure;

    @Option(
            names = "--top",
            paramLabel = "N",
            defaultValue = "10",
            description = "rows in each text table (default: 10)")
    private int top;

    @Override
    public void run() {
        if (top < 1) {
            throw Failure.badInput("--top " + top + " shows nothing; use 1 or more");
        }
        Profile profile = source.profile();
        Measure chosen = measure == null ? profile.measures().get(0) : measure;
        if (!profile.measures().contains(chosen)) {
            throw Failure.badInput(Words.of(chosen) + " bytes are not known for this JVM; use --measure "
                    + profile.measures().stream().map(Words::of).collect(Collectors.joining(" or ")));
        }
        switch (format) {
            case TEXT -> Output.text(TextReport.of(profile, source.caveats(), chosen, top));
            case JSON -> Output.json(JsonReport.of(profile, source.caveats()));
            case HTML -> Output.document(SinglePage.of("report", JsonReport.of(profile, source.caveats())));
            case COLLAPSED -> collapsed(profile, chosen);
        }
    }

    /** The format has no place for a caveat, so those go to stderr. */
    private void collapsed(Profile profile, Measure chosen) {
        List<String> remarks = new ArrayList<>(source.caveats());
        if (profile.stacks().stream().allMatch(row -> row.bytes(chosen) == 0)) {
            remarks.add("no stack has any " + Words.of(chosen) + " bytes; try another --measure");
        }
        remarks.forEach(Output::note);
        CollapsedStacks.lines(profile, chosen).forEach(line -> Output.document(line + "\n"));
    }
}
