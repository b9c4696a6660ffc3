package io.shadowheap.benchmarks.accuracy;

import io.shadowheap.benchmarks.gclog.GcTotals;
import io.shadowheap.benchmarks.table.Markdown;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One run's shadow totals beside its real ones: a row of the accuracy table. */
record Comparison(GcTotals real, Map<Quantity, Double> shadowBytes) {
    static final List<String> COLUMNS = List.of(
            "case",
            "young GCs",
            "overflowed",
            "mixed",
            "full",
            "allocated MiB",
            "error",
            "promoted MiB",
            "error",
            "survived MiB",
            "error",
            "result");

    static Comparison of(GcTotals real, String scrape) throws IOException {
        var shadowBytes = new EnumMap<Quantity, Double>(Quantity.class);
        for (Quantity quantity : Quantity.values()) {
            shadowBytes.put(quantity, quantity.shadowBytes(scrape));
        }
        return new Comparison(real, shadowBytes);
    }

    List<Quantity> misses() {
        return shadowBytes.entrySet().stream()
                .filter(shadow -> !shadow.getKey().isMet(shadow.getValue(), real))
                .map(Map.Entry::getKey)
                .toList();
    }

    List<String> cells(String caseName) {
        var cells = new ArrayList<>(List.of(caseName));
        IntStream.of(real.youngCollections(), real.overflows(), real.mixedCollections(), real.fullCollections())
                .forEach(count -> cells.add(Integer.toString(count)));
        shadowBytes.forEach((quantity, bytes) -> cells.addAll(List.of(realCell(quantity), errorCell(quantity, bytes))));
        String missed = misses().stream().map(Quantity::word).collect(Collectors.joining(", "));
        cells.add(missed.isEmpty() ? "pass" : "**miss: " + missed + "**");
        return cells;
    }

    private String realCell(Quantity quantity) {
        boolean inDoubt = quantity == Quantity.PROMOTED && real.promotedDoubtBytes() > 0;
        return Markdown.mebibytes(quantity.realBytes(real))
                + (inDoubt ? " +/- " + Markdown.mebibytes(real.promotedDoubtBytes()) : "");
    }

    private String errorCell(Quantity quantity, double bytes) {
        long realBytes = quantity.realBytes(real);
        double errorBytes = bytes - realBytes;
        String ofReal = realBytes == 0 ? "n/a" : Markdown.signedPercent(errorBytes / realBytes);
        return quantity == Quantity.ALLOCATED
                ? ofReal
                : String.format(Locale.ROOT, "%s (%+.2f%%)", ofReal, 100 * errorBytes / real.allocatedBytes());
    }
}
