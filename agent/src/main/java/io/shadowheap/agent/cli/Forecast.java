package io.shadowheap.agent.cli;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.whatif.Predictor;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that {@code whatif} and {@code advise} share. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class Forecast {

    @Parameters(index = "0", paramLabel = "SOURCE", description = Source.DESCRIPTION)
    private Source source;

    @Mixin
    private TextOrJson format = new TextOrJson();

    Predictor predictor() {
        Demography demography = source.demography()
                .orElseThrow(() -> Failure.badInput("this run has no mirror, so there is nothing to predict from; watch"
                        + " one under Serial, Parallel or G1, with native access allowed"));
        if (demography.recorded().youngCollections() == 0) {
            throw Failure.badInput("this run has had no young collection, so there is nothing to predict from; watch it"
                    + " for longer, or under load");
        }
        return new Predictor(demography, source.caveats());
    }

    void print(Supplier<String> text, Supplier<Object> json) {
        format.print(text, json);
    }
}
