package io.shadowheap.simulator.leaks;

import io.shadowheap.simulator.sites.Origin;
import io.shadowheap.simulator.sites.Site;
import io.shadowheap.simulator.sites.Survivor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The samples of one site that are alive now. Spans of birth are in bytes allocated, and include their end. */
final class Holding {
    private final List<Survivor> samples = new ArrayList<>();

    static Map<Site, Holding> bySite(Collection<Survivor> survivors) {
        Map<Site, Holding> holdings = new LinkedHashMap<>();
        for (Survivor survivor : survivors) {
            holdings.computeIfAbsent(survivor.origin().site(), unused -> new Holding())
                    .samples
                    .add(survivor);
        }
        return holdings;
    }

    int samples() {
        return samples.size();
    }

    double bytes() {
        return bytesBornIn(-1, Double.MAX_VALUE);
    }

    double bytesBornIn(double from, double to) {
        return sum(from, to, Survivor::weightBytes);
    }

    /** What a sample stands for, averaged over bytes. A sum of such samples has this much variance a byte. */
    double meanWeightBytes(double from, double to) {
        return sum(from, to, sample -> sample.weightBytes() * sample.weightBytes())
                / Math.max(1, bytesBornIn(from, to));
    }

    /** The weights of the samples, lightest first. */
    double[] weights(double from, double to) {
        return samples.stream()
                .filter(sample -> isBornIn(sample, from, to))
                .mapToDouble(Survivor::weightBytes)
                .sorted()
                .toArray();
    }

    /** When those bytes were born, on average. */
    double meanBirth(double from, double to) {
        return sum(from, to, sample -> sample.weightBytes() * (double) sample.birthBytes()) / bytesBornIn(from, to);
    }

    /** The origin that has the most left of what was born then; there must be some. */
    Origin mainOrigin(double from, double to) {
        Map<Origin, Double> bytes = samples.stream()
                .filter(sample -> isBornIn(sample, from, to))
                .collect(Collectors.toMap(Survivor::origin, Survivor::weightBytes, Double::sum, LinkedHashMap::new));
        return Collections.max(bytes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private double sum(double from, double to, ToDoubleFunction<Survivor> term) {
        double sum = 0;
        for (Survivor sample : samples) {
            sum += isBornIn(sample, from, to) ? term.applyAsDouble(sample) : 0;
        }
        return sum;
    }

    private static boolean isBornIn(Survivor sample, double from, double to) {
        return (double) sample.birthBytes() > from && (double) sample.birthBytes() <= to;
    }
}
