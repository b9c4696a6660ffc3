package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sums objects by name and fate. */
final class FateTally {
    private static final int FATES = Fate.values().length;
    private static final int MOST_MOVES = 24;

    private final List<@Nullable Row[]> rowsByLabel = new ArrayList<>();
    private final List<Row> touched = new ArrayList<>();

    static final class Row {
        final int label;
        final Fate fate;
        final int age;
        final boolean nepotism;
        long objects;
        long bytes;

        private Row(int label, Fate fate, int age, boolean nepotism) {
            this.label = label;
            this.fate = fate;
            this.age = age;
            this.nepotism = nepotism;
        }
    }

    /** @param nepotism whether the objects are dead, and kept only by a dead object in old */
    @SuppressWarnings("EnumOrdinal") // A dense array, since this runs for every object.
    void add(int label, Fate fate, int age, boolean nepotism, long objects, long bytes) {
        while (rowsByLabel.size() <= label) {
            rowsByLabel.add(new Row[0]);
        }
        @Nullable Row[] rows = rowsByLabel.get(label);
        int key = (fate.ordinal() + FATES * (fate.mentionsAge() ? age : 0)) * 2 + (nepotism ? 1 : 0);
        if (key >= rows.length) {
            rows = Arrays.copyOf(rows, key + 1);
            rowsByLabel.set(label, rows);
        }
        Row row = rows[key];
        if (row == null) {
            row = new Row(label, fate, age, nepotism);
            rows[key] = row;
        }
        if (row.objects == 0) {
            touched.add(row);
        }
        row.objects += objects;
        row.bytes += bytes;
    }

    List<Row> rows() {
        return touched;
    }

    long bytes(Predicate<Fate> which) {
        long bytes = 0;
        for (Row row : touched) {
            bytes += which.test(row.fate) ? row.bytes : 0;
        }
        return bytes;
    }

    /** In the order of their fates. Where there are too many to read, the smallest are pooled by fate. */
    List<Move> moves(List<String> labels) {
        List<Row> rows = new ArrayList<>(touched);
        Map<Fate, Move> pooled = new EnumMap<>(Fate.class);
        if (rows.size() > MOST_MOVES) {
            rows.sort(Comparator.comparingLong(row -> -row.bytes));
            for (Row row : rows.subList(MOST_MOVES, rows.size())) {
                pooled.merge(row.fate, move("others", row, row.fate.describe()), FateTally::sum);
            }
            rows = rows.subList(0, MOST_MOVES);
        }
        rows.sort(Comparator.<Row>comparingInt(row -> row.label).thenComparingInt(row -> row.age));
        List<Move> moves = new ArrayList<>();
        for (Row row : rows) {
            String what = row.fate.describe(row.age);
            moves.add(move(labels.get(row.label), row, row.nepotism ? what + " (dead: nepotism)" : what));
        }
        moves.addAll(pooled.values());
        moves.sort(Comparator.comparing(Move::fate));
        return List.copyOf(moves);
    }

    void clear() {
        for (Row row : touched) {
            row.objects = 0;
            row.bytes = 0;
        }
        touched.clear();
    }

    private static Move move(String who, Row row, String what) {
        return new Move(who, row.objects, row.bytes, row.fate, what);
    }

    private static Move sum(Move one, Move other) {
        return new Move(
                one.who(), one.objects() + other.objects(), one.bytes() + other.bytes(), one.fate(), one.what());
    }
}
