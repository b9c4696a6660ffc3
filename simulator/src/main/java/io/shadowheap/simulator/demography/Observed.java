package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.mirror.Outcome;
import io.shadowheap.simulator.sites.Survivor;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One collection, with only those of the application's objects that were born in Eden.
 *
 * @param cohortStartBytes the count of allocated bytes when Eden was last emptied
 * @param newcomers those that have just outlived their first collection
 * @param alive all that are left
 */
record Observed(
        Collected event,
        Outcome outcome,
        long cohortStartBytes,
        Before before,
        List<Survivor> newcomers,
        Supplier<Stream<Survivor>> alive) {

    /** The mirror's age table and threshold as the collection began, and the earlier survivors that it found dead. */
    record Before(List<Long> ageBytes, int threshold, List<Death> dead) {}

    /** A survivor loses its weight when it dies, so this keeps it. */
    record Death(long birthBytes, double weightBytes) {}

    long atBytes() {
        return event.countedBytes();
    }

    long cohortBytes() {
        return Math.max(1, atBytes() - cohortStartBytes);
    }
}
