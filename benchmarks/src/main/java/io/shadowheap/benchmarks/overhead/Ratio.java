package io.shadowheap.benchmarks.overhead;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** A geometric mean and its 95% confidence interval. */
record Ratio(double mean, double low, double high) {
    /** From two or more independent ratios, by Student's t on their logarithms. */
    static Ratio of(double... ratios) {
        var logs = new SummaryStatistics();
        Arrays.stream(ratios).map(Math::log).forEach(logs::addValue);
        double quantile = new TDistribution(ratios.length - 1).inverseCumulativeProbability(0.975);
        double margin = quantile * logs.getStandardDeviation() / Math.sqrt(ratios.length);
        return new Ratio(
                Math.exp(logs.getMean()), Math.exp(logs.getMean() - margin), Math.exp(logs.getMean() + margin));
    }

    String text() {
        return String.format(Locale.ROOT, "%.3f (%.3f to %.3f)", mean, low, high);
    }
}
