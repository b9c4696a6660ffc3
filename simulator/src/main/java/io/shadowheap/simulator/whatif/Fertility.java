package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** How many mortal survivors the program bore at each point of its run, as a multiple of its mean. */
final class Fertility {
    private final double[] endBytes;
    private final double[] factors;

    Fertility(Demography.Apparent apparent, Lasting lasting, SeenLives seen) {
        List<Demography.Stretch> stretches = apparent.stretches();
        int count = stretches.size();
        endBytes = stretches.stream()
                .mapToDouble(stretch -> (double) stretch.endBytes())
                .toArray();
        double[] bornBytes = IntStream.range(0, count)
                .mapToDouble(i -> Math.max(
                        0,
                        stretches.get(i).survivedBytes() - lasting.before(endBytes[i]) + lasting.before(startBytes(i))))
                .toArray();

        double[] usualBytes = IntStream.range(0, count)
                .mapToDouble(i -> stretches.get(i).collections()
                        * seen.mortalBytes((endBytes[i] - startBytes(i))
                                / (double) stretches.get(i).collections()))
                .toArray();
        factors = new double[count];
        for (int i = 0; i < count; i++) {
            // A difference counts for as much of it as stands out from the noise of sampling.
            double excess = bornBytes[i] - usualBytes[i];
            double noise = apparent.sampleBytes() * Math.max(usualBytes[i], bornBytes[i] / 4);
            factors[i] =
                    1 + excess * (excess * excess / Math.max(1, excess * excess + noise)) / Math.max(1, usualBytes[i]);
        }
        double mean = count == 0
                ? 1
                : sum(0, endBytes[count - 1], (from, to) -> to - from) / Math.max(1, endBytes[count - 1]);
        Arrays.setAll(factors, i -> mean > 0 ? factors[i] / mean : 1);
    }

    /** The mean over a span of births. */
    double between(double firstBornBytes, double lastBornBytes) {
        return lastBornBytes > firstBornBytes
                ? sum(firstBornBytes, lastBornBytes, (from, to) -> to - from) / (lastBornBytes - firstBornBytes)
                : 1;
    }

    /** Sums a quantity over the stretches of a span of births, each weighted by its factor; past the last that is 1. */
    double sum(double firstBornBytes, double lastBornBytes, DoubleBinaryOperator quantity) {
        int found = Arrays.binarySearch(endBytes, firstBornBytes);
        double total = 0;
        double from = firstBornBytes;
        for (int i = found < 0 ? -found - 1 : found; from < lastBornBytes; i++) {
            double to = i < factors.length ? Math.min(lastBornBytes, endBytes[i]) : lastBornBytes;
            total += (i < factors.length ? factors[i] : 1) * quantity.applyAsDouble(from, to);
            from = to;
        }
        return total;
    }

    private double startBytes(int stretch) {
        return stretch == 0 ? 0 : endBytes[stretch - 1];
    }
}
