package io.shadowheap.simulator.profile;

import java.util.Collection;
import java.util.Comparator;

/** A line of a profile's tables. */
public interface Row {
    Estimates figures();

    default long bytes(Measure measure) {
        return figures().bytes().get(measure);
    }

    /** Largest first; by allocated bytes where that leaves a tie. */
    static Comparator<Row> by(Measure measure) {
        return Comparator.<Row>comparingLong(row -> row.bytes(measure))
                .thenComparingLong(row -> row.bytes(Measure.ALLOCATED))
                .reversed();
    }

    static Estimates sum(Collection<? extends Row> rows) {
        return rows.stream().map(Row::figures).reduce(Estimates.NONE, Estimates::plus);
    }
}
