package io.shadowheap.simulator.story;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.snapshot.CollectionFlow;

/**
 * One collection's figures.
 *
 * @param number counts from 1
 * @param cause in the words of HotSpot's log
 * @param promotedBytes moved to old by a young or mixed collection
 * @param tracedBytes the live bytes that it had to copy or mark, which is what a collection's cost follows
 * @param failed whether it ran out of room while copying, so that a full collection follows
 */
public record Gc(
        int number,
        CollectionKind kind,
        String cause,
        CollectionFlow.Moves flow,
        long promotedBytes,
        long tracedBytes,
        boolean failed) {
    public Spaces after() {
        return flow.after();
    }
}
