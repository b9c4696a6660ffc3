package io.shadowheap.agent.cli;

import io.shadowheap.agent.report.ForecastText;
import io.shadowheap.simulator.whatif.Advice;
import io.shadowheap.simulator.whatif.Advisor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "advise",
        description = "Recommend heap flags for the same collector and -Xmx.",
        footer = "  shadowheap advise run.rec")
final class AdviseCommand implements Runnable {
    @Mixin
    private Forecast forecast = new Forecast();

    @Override
    public void run() {
        Advice advice = Advisor.advise(forecast.predictor());
        forecast.print(() -> ForecastText.of(advice), () -> advice);
    }
}
