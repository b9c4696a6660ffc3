package io.shadowheap.simulator.story;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry in a story.
 *
 * @param line of the step that was running
 * @param reasons whole sentences, on why it happened and what follows from it
 * @param gc null unless it is a collection
 * @param heap as it stands afterwards
 */
public record Moment(
        Type type,
        int line,
        String headline,
        List<String> reasons,
        List<Move> moves,
        @Nullable Gc gc,
        HeapState heap) {
    public enum Type {
        /** The scenario's author speaks. */
        REMARK,
        /** The program allocates, links or drops. */
        PROGRAM,
        /** The collector starts concurrent work. */
        COLLECTOR,
        COLLECTION,
        OUT_OF_MEMORY
    }
}
