package io.shadowheap.benchmarks.accuracy;

import io.shadowheap.benchmarks.gclog.GcTotals;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A figure that the shadow must match, and how closely. */
public enum Quantity {
    ALLOCATED(0.02, 0),
    PROMOTED(0.10, 0.005),
    SURVIVED(0.15, 0.005);

    private final double shareOfReal;
    private final double shareOfAllocated;

    Quantity(double shareOfReal, double shareOfAllocated) {
        this.shareOfReal = shareOfReal;
        this.shareOfAllocated = shareOfAllocated;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    long realBytes(GcTotals real) {
        return switch (this) {
            case ALLOCATED -> real.allocatedBytes();
            case PROMOTED -> real.promotedBytes();
            case SURVIVED -> real.survivedBytes();
        };
    }

    double shadowBytes(String scrape) throws IOException {
        return bytes(scrape, "shadow");
    }

    /** The total of one heap in a scrape. */
    public double bytes(String scrape, String heap) throws IOException {
        String metric = "shadowheap_" + word() + "_bytes_total";
        Matcher sample = Pattern.compile("(?m)^" + metric + "\\{.*\\bheap=\"" + heap + "\".*\\} (\\S+)")
                .matcher(scrape);
        if (!sample.find()) {
            throw new IOException("the scrape has no " + metric + "{heap=\"" + heap + "\"}");
        }
        return Double.parseDouble(sample.group(1));
    }

    boolean isMet(double shadowBytes, GcTotals real) {
        return Math.abs(shadowBytes - realBytes(real))
                <= allowedBytes((double) realBytes(real), (double) real.allocatedBytes());
    }

    public double allowedBytes(double realBytes, double allocatedBytes) {
        return Math.max(shareOfReal * realBytes, shareOfAllocated * allocatedBytes);
    }
}
