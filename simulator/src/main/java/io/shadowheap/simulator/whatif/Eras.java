package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.AgeCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The survival of objects by when they were born. A cache that is filling, or a program that moves on to other work,
 * gives its objects other lives than before, so each era's curve leans on what censuses found of the births near it.
 */
final class Eras {
    private static final int COUNT = 16;

    /** The distance between two places in the run at which a census counts for a quarter. */
    private static final double WIDTH = 0.2;

    /** A curve for each era is noisier than one for all, so it must leave no more than this share of the error. */
    private static final double CLEAR_GAIN = 0.7;

    private final long runBytes;
    private final List<Survival> curves;

    private Eras(long runBytes, List<Survival> curves) {
        this.runBytes = runBytes;
        this.curves = curves;
    }

    static Eras alike(Survival survival) {
        return new Eras(1, List.of(survival));
    }

    /** Fits each era's curve, and passes it through a correction. */
    static Eras fit(List<Look> looks, long runBytes, UnaryOperator<Survival> correction) {
        List<Survival> curves = new ArrayList<>();
        for (int era = 0; era < COUNT; era++) {
            double middle = (era + 0.5) / COUNT;
            AgeCensus near = new AgeCensus();
            looks.forEach(look -> near.add(look.census(), bin -> weight(look, bin, middle, WIDTH, runBytes)));
            curves.add(correction.apply(Survival.fit(near)));
        }
        return new Eras(runBytes, curves);
    }

    /** Whether each census is clearly better foretold by its neighbours than by all of the others alike. */
    static boolean differ(List<Look> looks, long runBytes) {
        return error(looks, WIDTH, runBytes) < CLEAR_GAIN * error(looks, Double.POSITIVE_INFINITY, runBytes);
    }

    /** Sums the squared errors in the bytes alive below each age, with each census left out in turn. */
    private static double error(List<Look> looks, double width, long runBytes) {
        double error = 0;
        for (int left = 0; left < looks.size(); left++) {
            List<Look> others = new ArrayList<>(looks);
            Look look = others.remove(left);
            double excessBytes = 0;
            for (int bin = 0; bin < look.census().bins(); bin++) {
                double place = place(look.bornBytes(bin), runBytes);
                double aliveBytes = 0;
                double allocatedBytes = 0;
                for (Look other : others) {
                    if (bin < other.census().bins()) {
                        double weight = weight(other, bin, place, width, runBytes);
                        aliveBytes += weight * other.census().aliveBytes(bin);
                        allocatedBytes += weight * other.census().allocatedBytes(bin);
                    }
                }
                if (allocatedBytes > 0) {
                    excessBytes += look.census().aliveBytes(bin)
                            - look.census().allocatedBytes(bin) * aliveBytes / allocatedBytes;
                }
                error += look.weight() * excessBytes * excessBytes;
            }
        }
        return error;
    }

    /** Never 0, so that an age which no census near a place has judged is taken from those further off. */
    private static double weight(Look look, int bin, double place, double width, long runBytes) {
        double distance = (place(look.bornBytes(bin), runBytes) - place) / width;
        double spread = 1 + distance * distance;
        return look.weight() / (spread * spread);
    }

    /** From 0 to 1. Programs change fastest when they start, so the early eras are the shortest. */
    private static double place(double bornBytes, long runBytes) {
        return Math.sqrt(bornBytes / (double) Math.max(1, runBytes));
    }

    Survival at(double bornBytes) {
        return curves.get((int) Math.min(curves.size() - 1, place(bornBytes, runBytes) * curves.size()));
    }
}
