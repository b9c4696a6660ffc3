package io.shadowheap.agent.cli;

import com.google.gson.JsonObject;
import io.shadowheap.agent.report.ForecastText;
import io.shadowheap.agent.support.Json;
import io.shadowheap.simulator.rules.BadFlagException;
import io.shadowheap.simulator.whatif.Answer;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "whatif",
        description = "Predict the same work under other heap flags; the rest stay as recorded.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = {
            "  shadowheap whatif run.rec -- -Xmn256m -XX:SurvivorRatio=4",
            "  shadowheap whatif 4242 -- -XX:+UseParallelGC -Xmx2g"
        })
final class WhatIfCommand implements Runnable {
    @Mixin
    private Forecast forecast = new Forecast();

    @Parameters(index = "1..*", paramLabel = "JVM_FLAGS", description = "as pasted from a command line")
    private List<String> jvmFlags = new ArrayList<>();

    @Override
    public void run() {
        try {
            Answer answer = forecast.predictor().answer(jvmFlags);
            forecast.print(() -> ForecastText.of(answer), () -> json(answer));
        } catch (BadFlagException e) {
            throw Failure.badInput(String.valueOf(e.getMessage()));
        }
    }

    /** The prediction's figures stand at the top level. */
    private static JsonObject json(Answer answer) {
        JsonObject rest = Json.GSON.toJsonTree(answer).getAsJsonObject();
        JsonObject flat = rest.remove("prediction").getAsJsonObject();
        flat.asMap().putAll(rest.asMap());
        return flat;
    }
}
