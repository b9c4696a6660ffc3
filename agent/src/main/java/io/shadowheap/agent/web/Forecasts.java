package io.shadowheap.agent.web;

import io.shadowheap.agent.view.HeapView;
import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.BadFlagException;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.whatif.Advisor;
import io.shadowheap.simulator.whatif.Answer;
import io.shadowheap.simulator.whatif.Predictor;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.hc.core5.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/**
 * The what-if routes. Each takes {@code flags}, and {@code steady=true} to be answered for the same stretch of the
 * run as the last request, so that figures do not grow under a slider.
 */
final class Forecasts {
    /**
     * @param settings the whole heap that the flags give
     * @param allocatedBytes the work that the figures are for
     */
    record Forecast(Answer answer, HeapFlags settings, long allocatedBytes) {}

    private record Basis(Demography demography, Predictor predictor) {
        HeapFlags settings(List<String> flags) {
            return Predictor.read(demography.subject().flags(), flags).flags();
        }
    }

    private final HeapView view;
    private @Nullable Basis basis;

    Forecasts(HeapView view) {
        this.view = view;
    }

    Reply forecast(Request request) {
        return answer(
                request,
                (run, flags) -> new Forecast(
                        run.predictor().answer(flags),
                        run.settings(flags),
                        run.demography().allocatedBytes()));
    }

    Reply curve(Request request) {
        return answer(request, (run, flags) -> run.predictor().curve(run.settings(flags)));
    }

    Reply advice(Request request) {
        return answer(request, (run, flags) -> Advisor.advise(run.predictor()));
    }

    private Reply answer(Request request, BiFunction<Basis, List<String>, Object> question) {
        if (basis == null || !Boolean.parseBoolean(request.query().get("steady"))) {
            basis = view.demography()
                    .filter(run -> run.recorded().youngCollections() > 0)
                    .map(run -> new Basis(run, new Predictor(run, List.of())))
                    .orElse(null);
        }
        if (basis == null) {
            return Reply.refusal(HttpStatus.SC_CONFLICT, "there has been no mirrored young collection to predict from");
        }
        // A plus that was typed into a URL arrives as a space.
        String flags = request.query().getOrDefault("flags", "").replace("-XX: ", "-XX:+");
        try {
            return Reply.json(question.apply(basis, List.of(flags)));
        } catch (BadFlagException e) {
            return Reply.refusal(HttpStatus.SC_BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }
}
