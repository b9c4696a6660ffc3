package io.shadowheap.simulator.whatif;

import java.util.stream.DoubleStream;

/** A predicted figure, and the range in which the real one should lie. */
public record Estimate(double estimate, double low, double high) {
    /** The first figure is the estimate, and the range spans them all. */
    static Estimate of(double... figures) {
        return new Estimate(
                figures[0],
                DoubleStream.of(figures).min().orElseThrow(),
                DoubleStream.of(figures).max().orElseThrow());
    }

    Estimate widened(double factor, double margin) {
        return new Estimate(estimate, Math.max(0, low / factor - margin), high * factor + margin);
    }

    Estimate whole() {
        return new Estimate(Math.rint(estimate), Math.floor(low), Math.ceil(high));
    }
}
