package io.shadowheap.agent.cli;

import io.shadowheap.agent.report.JsonReport;
import io.shadowheap.agent.report.TextReport;
import io.shadowheap.simulator.snapshot.Snapshot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Show the shadow heap against the real one, and the top allocation sites.",
        footer = {
            "  shadowheap report http://127.0.0.1:7470/",
            "  shadowheap report http://127.0.0.1:7470/ --format json | jq '.sites[0]'"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReportCommand implements Runnable {
    enum Format {
        TEXT,
        JSON
    }

    @Parameters(paramLabel = "SOURCE", description = Source.DESCRIPTION)
    private Source source;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            defaultValue = "text",
            description = "text (the default) or json")
    private Format format;

    @Option(
            names = "--top",
            paramLabel = "N",
            defaultValue = "10",
            description = "sites in each text table (default: 10)")
    private int top;

    @Override
    public void run() {
        if (top < 1) {
            throw Failure.badInput("--top " + top + " shows nothing; use 1 or more");
        }
        Snapshot snapshot = source.snapshot();
        switch (format) {
            case TEXT -> Output.text(TextReport.of(snapshot, top));
            case JSON -> Output.json(JsonReport.of(snapshot));
        }
    }
}
