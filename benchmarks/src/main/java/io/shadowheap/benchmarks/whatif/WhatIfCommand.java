package io.shadowheap.benchmarks.whatif;

import io.shadowheap.benchmarks.fork.Case;
import io.shadowheap.benchmarks.fork.Matrix;
import io.shadowheap.benchmarks.fork.Young;
import io.shadowheap.benchmarks.gclog.GcTotals;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

/** Records each case in its small young generation, predicts other settings, and reruns each with no agent. */
@Command(name = "whatif", description = "Compares predictions with reruns; exits with 1 if a target is missed.")
public final class WhatIfCommand implements Callable<Integer> {
    @Mixin
    private Matrix matrix = new Matrix();

    @Mixin
    private Runs runs = new Runs();

    private final Score probed = new Score();
    private final Score plain = new Score();
    private final Score heldOut = new Score();

    @Override
    public Integer call() throws IOException, InterruptedException {

        Map<Case, Map<Setting, GcTotals>> reruns = new LinkedHashMap<>();
        for (Case each : matrix.cases(Young.SMALL)) {
            Map<Setting, GcTotals> bySetting = new LinkedHashMap<>();
            for (Setting setting : Stream.concat(Setting.around(each).stream(), Setting.heldOut(each).stream())
                    .toList()) {
                bySetting.put(setting, runs.rerun(each, setting, List.of()));
            }
            reruns.put(each, bySetting);
        }
        Markdown.printHeader(List.of(
                "recorded",
                "setting",
                "young GCs",
                "predicted",
                "promoted MiB",
                "predicted",
                "misses",
                "with no probes"));
        for (Map.Entry<Case, Map<Setting, GcTotals>> each : reruns.entrySet()) {
            Runs.Recordings recordings = runs.record(each.getKey());
            for (Map.Entry<Setting, GcTotals> rerun : each.getValue().entrySet()) {
                compare(each.getKey(), recordings, rerun.getKey(), rerun.getValue());
            }
        }
        System.out.println();
        Markdown.printHeader(Score.COLUMNS);
        Markdown.printRow(probed.cells("with probes"));
        Markdown.printRow(heldOut.cells("of which held out"));
        Markdown.printRow(plain.cells("with none"));
        return probed.estimatesHit() && probed.rangesHold() && plain.rangesHold() ? 0 : 1;
    }

    private void compare(Case each, Runs.Recordings recordings, Setting setting, GcTotals real)
            throws IOException, InterruptedException {
        JsonNode sure = predict(recordings.probed(), setting);
        JsonNode unsure = predict(recordings.plain(), setting);
        Guess collections = Guess.of(sure.required("youngCollections"));
        Guess promoted = Guess.of(sure.required("promotedBytes"));
        Guess wide = Guess.of(unsure.required("promotedBytes"));
        if (Setting.heldOut(each).contains(setting)) {
            heldOut.add(collections, promoted, real);
        }
        boolean wideMisses = plain.add(Guess.of(unsure.required("youngCollections")), wide, real)
                .contains("range");
        Markdown.printRow(List.of(
                each.name(),
                setting.name(),
                Integer.toString(real.youngCollections()),
                Long.toString(Math.round(collections.estimate())),
                Markdown.mebibytes(real.promotedBytes()),
                promoted.mebibytes(),
                String.join(", ", probed.add(collections, promoted, real)),
                wide.mebibytes() + (wideMisses ? " misses" : "")));
    }

    private JsonNode predict(Path recording, Setting setting) throws IOException, InterruptedException {
        var arguments = new ArrayList<>(List.of("whatif", recording.toString(), "--format", "json", "--"));
        arguments.addAll(setting.flags());
        return runs.agent().json(arguments);
    }
}
