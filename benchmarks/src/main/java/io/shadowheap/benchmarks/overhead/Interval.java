package io.shadowheap.benchmarks.overhead;

import java.util.Collection;
import java.util.function.DoubleFunction;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A mean and the margin of its 95% confidence interval, which is NaN where too few runs give one. */
record Interval(double mean, double margin) {
    /** The mean of the groups' means, by Student's t with Welch's degrees of freedom. */
    static Interval of(Collection<double[]> groups) {
        double mean = 0;
        double variance = 0;
        double welch = 0;
        for (double[] group : groups) {
            double ofGroup = group.length < 2 ? Double.NaN : StatUtils.variance(group) / group.length;
            mean += StatUtils.mean(group) / groups.size();
            variance += ofGroup;
            welch += ofGroup * ofGroup / (group.length - 1);
        }
        if (!(variance > 0)) {
            return new Interval(mean, variance);
        }
        double quantile = new TDistribution(null, variance * variance / welch).inverseCumulativeProbability(0.975);
        return new Interval(mean, quantile * Math.sqrt(variance) / groups.size());
    }

    /** The width in percentage points, where this is the logarithm of a ratio. */
    double widthPercent() {
        return 100 * (Math.exp(mean + margin) - Math.exp(mean - margin));
    }

    String text(DoubleFunction<String> format) {
        return format.apply(mean)
                + (Double.isNaN(margin)
                        ? " (no interval yet)"
                        : " (" + format.apply(mean - margin) + " to " + format.apply(mean + margin) + ")");
    }
}
