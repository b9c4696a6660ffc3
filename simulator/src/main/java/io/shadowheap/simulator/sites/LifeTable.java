package io.shadowheap.simulator.sites;

import io.shadowheap.simulator.profile.AgeStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How many bytes met a collection at each age while young, and how many of them it found dead. Promoted bytes leave
 * the table unjudged, since their deaths would go unseen: this is Kaplan and Meier's estimate.
 */
public final class LifeTable {
    private static final int MET = 0;
    private static final int DIED = 1;
    private static final int VARIANCE = 2;
    private static final int COLUMNS = 3;

    /** Grows with the greatest age, since most sites never pass the first. */
    private double[] cells = new double[COLUMNS];

    /** Adds bytes that met their collection number {@code age}, given the sum of their samples' squared weights. */
    public void add(int age, double metBytes, double diedBytes, double squaredWeights) {
        if (cells.length < age * COLUMNS) {
            cells = Arrays.copyOf(cells, age * COLUMNS);
        }
        int row = (age - 1) * COLUMNS;
        cells[row + MET] += metBytes;
        cells[row + DIED] += diedBytes;
        cells[row + VARIANCE] += squaredWeights;
    }

    public void add(LifeTable other) {
        // Oldest first, so that this table grows only once.
        for (int row = other.cells.length - COLUMNS; row >= 0; row -= COLUMNS) {
            add(row / COLUMNS + 1, other.cells[row + MET], other.cells[row + DIED], other.cells[row + VARIANCE]);
        }
    }

    public List<AgeStep> curve() {
        List<AgeStep> steps = new ArrayList<>();
        double remaining = 1;
        for (int row = 0; row < cells.length && cells[row + MET] >= 1 && remaining > 0; row += COLUMNS) {
            double metBytes = cells[row + MET];
            double rate = Math.max(0, Math.min(1, 1 - cells[row + DIED] / metBytes));
            double samples = metBytes * metBytes / Math.max(1, cells[row + VARIANCE]);
            // Agresti and Coull's correction, without which three samples that agree would seem certain.
            double tempered = (rate * samples + 2) / (samples + 4);
            remaining *= rate;
            steps.add(new AgeStep(
                    row / COLUMNS + 1, rate, Math.sqrt(tempered * (1 - tempered) / (samples + 4)), remaining));
        }
        return List.copyOf(steps);
    }
}
