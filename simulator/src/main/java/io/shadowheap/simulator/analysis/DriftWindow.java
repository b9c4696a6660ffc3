package io.shadowheap.simulator.analysis;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.snapshot.Drift;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One quantity on both sides, over the last minute, or longer if it takes longer to allocate a gibibyte. */
final class DriftWindow {
    private static final long SPAN_MILLIS = 60_000;
    /** Steps are pooled by the second, and more coarsely once there are this many. */
    private static final int MAX_STEPS = 128;

    private final Drift.Quantity quantity;
    private final List<Step> steps = new ArrayList<>();

    private record Step(long atMillis, double shadowBytes, long realBytes, long allocatedBytes) {
        Step plus(Step later) {
            return new Step(
                    atMillis,
                    shadowBytes + later.shadowBytes,
                    realBytes + later.realBytes,
                    allocatedBytes + later.allocatedBytes);
        }
    }

    DriftWindow(Drift.Quantity quantity) {
        this.quantity = quantity;
    }

    void add(long atMillis, double shadowBytes, long realBytes, long allocatedBytes) {
        Step step = new Step(atMillis, shadowBytes, realBytes, allocatedBytes);
        int last = steps.size() - 1;
        if (last >= 0 && isOpen(steps.get(last), atMillis)) {
            steps.set(last, steps.get(last).plus(step));
            return;
        }
        steps.add(step);
        long windowBytes = steps.stream().mapToLong(Step::allocatedBytes).sum();
        while (atMillis - steps.get(0).atMillis() > SPAN_MILLIS
                && windowBytes - steps.get(0).allocatedBytes() >= Sizes.GIB) {
            windowBytes -= steps.remove(0).allocatedBytes();
        }
    }

    private static boolean isOpen(Step step, long nowMillis) {
        return nowMillis - step.atMillis() < 1000 || step.allocatedBytes() < Sizes.GIB / MAX_STEPS;
    }

    Optional<Drift> drift() {
        return steps.stream()
                .reduce(Step::plus)
                .map(sum -> quantity.compare(
                        Math.max(0, Math.round(sum.shadowBytes())), sum.realBytes(), sum.allocatedBytes()));
    }
}
