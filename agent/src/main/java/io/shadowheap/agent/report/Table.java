package io.shadowheap.agent.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Aligned columns for a terminal. Every cell is made harmless. */
public final class Table {
    private final String alignments;
    private final List<List<String>> rows = new ArrayList<>();

    /** Takes an {@code l} or an {@code r} for each column. */
    public Table(String alignments) {
        this.alignments = alignments;
    }

    public Table row(String... cells) {
        rows.add(Stream.of(cells).map(Terminal::harmless).toList());
        return this;
    }

    @Override
    public String toString() {
        int[] widths = new int[alignments.length()];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                line.append("  ").append(alignments.charAt(column) == 'r' ? padding + cell : cell + padding);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
