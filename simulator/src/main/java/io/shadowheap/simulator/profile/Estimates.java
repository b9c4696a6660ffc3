package io.shadowheap.simulator.profile;

/**
 * Sampled figures.
 *
 * @param standardError of each, from sampling alone: about 19 estimates in 20 lie within twice this of the truth
 */
public record Estimates(Amounts bytes, Amounts standardError) {
    public static final Estimates NONE = new Estimates(Amounts.NONE, Amounts.NONE);

    /** Different objects are sampled independently, so variances add. */
    public Estimates plus(Estimates other) {
        return equals(NONE)
                ? other
                : new Estimates(
                        bytes.combine(other.bytes, Long::sum),
                        standardError.combine(
                                other.standardError,
                                (one, two) -> Math.round(Math.sqrt((double) one * one + (double) two * two))));
    }

    public double variance(Measure measure) {
        double error = (double) standardError.get(measure);
        return error * error;
    }
}
