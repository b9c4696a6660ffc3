package io.shadowheap.benchmarks.whatif;

import io.shadowheap.benchmarks.table.Markdown;
import tools.jackson.databind.JsonNode;

/** A predicted figure, as {@code whatif --format json} gives it. */
record Guess(double estimate, double low, double high) {
    static Guess of(JsonNode figure) {
        return new Guess(
                figure.required("estimate").asDouble(),
                figure.required("low").asDouble(),
                figure.required("high").asDouble());
    }

    boolean isWithin(double real, double share, double slack) {
        return Math.abs(estimate - real) <= Math.max(share * real, slack);
    }

    boolean holds(double real) {
        return low <= real && real <= high;
    }

    String mebibytes() {
        return Markdown.mebibytes((long) estimate) + " (" + Markdown.mebibytes((long) low) + "–"
                + Markdown.mebibytes((long) high) + ")";
    }
}
