package io.shadowheap.benchmarks.table;

import java.util.List;
import java.util.Locale;

/** Prints a table a row at a time, so that a long run shows its results as they come. */
public final class Markdown {
    private Markdown() {}

    public static void printHeader(List<String> columns) {
        printRow(columns);
        System.out.println("|" + "---|".repeat(columns.size()));
    }

    public static void printRow(List<String> cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    public static String mebibytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f", (double) bytes / (1 << 20));
    }

    public static String signedPercent(double ratio) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * ratio);
    }
}
