package io.shadowheap.simulator.whatif;

import io.shadowheap.simulator.demography.Demography;
import java.util.List;
import java.util.stream.IntStream;

/** When the objects that are there for good were born. */
final class Lasting {
    /** What JDK 17 keeps of its first Eden under an empty program. The agent comes too late to see it born. */
    private static final double JVM_START_BYTES = 450 * 1024;

    private final double[] beforeBytes;
    private final double sliceBytes;

    /** Past the known part of the run they keep coming as they typically did in its second half. */
    private final double laterRate;

    Lasting(Demography demography) {
        Demography.Truth truth = demography.truth();
        List<Double> slices = truth.lastingBytes();
        sliceBytes = Math.max(1.0, (double) truth.knownBytes()) / slices.size();
        beforeBytes = new double[slices.size() + 1];
        for (int slice = 0; slice < slices.size(); slice++) {
            double startBytes = slice == 0
                            && truth.knownBytes() > 0
                            && !demography.subject().beginsLate()
                    ? JVM_START_BYTES
                    : 0;
            beforeBytes[slice + 1] = beforeBytes[slice] + slices.get(slice) + startBytes;
        }
        int eighth = slices.size() / 8;
        double[] late = IntStream.range(4, 8)
                .mapToDouble(part -> beforeBytes[(part + 1) * eighth] - beforeBytes[part * eighth])
                .sorted()
                .toArray();
        laterRate = late[1] / (eighth * sliceBytes);
    }

    /** The lasting bytes born before this many had been allocated. */
    double before(double atBytes) {
        int last = beforeBytes.length - 1;
        int slice = (int) Math.min(last, atBytes / sliceBytes);
        double rate = slice == last ? laterRate : (beforeBytes[slice + 1] - beforeBytes[slice]) / sliceBytes;
        return beforeBytes[slice] + rate * (atBytes - slice * sliceBytes);
    }
}
