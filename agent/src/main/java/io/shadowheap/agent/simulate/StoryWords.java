package io.shadowheap.agent.simulate;

import io.shadowheap.agent.report.Figures;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.story.Plural;
import io.shadowheap.simulator.story.Story;
import java.util.Locale;

/** The sentences that open and close a story, in text and on the page. */
final class StoryWords {
    private StoryWords() {}

    static String layout(Story story) {
        Spaces capacity = story.start().capacity();
        HeapFlags flags = story.run().settings().heap();
        if (!story.run().settings().generational()) {
            return "One space of " + Sizes.readable(capacity.old()) + ".";
        }
        if (flags.regionBytes() > 0) {
            return Plural.of(Geometry.heapBytes(flags, flags.maxHeapBytes()) / flags.regionBytes(), "region") + " of "
                    + Sizes.readable(flags.regionBytes()) + ". Young takes " + capacity.eden() / flags.regionBytes()
                    + ", of which survivors may fill " + capacity.survivor() / flags.regionBytes() + ".";
        }
        long youngBytes = capacity.young() + capacity.survivor();
        return "Young " + Sizes.readable(youngBytes) + " and old " + Sizes.readable(capacity.old()) + " (1:"
                + ratio(capacity.old(), youngBytes) + "). Eden " + Sizes.readable(capacity.eden())
                + " and two survivors of " + Sizes.readable(capacity.survivor()) + " ("
                + ratio(capacity.eden(), capacity.survivor()) + ":1:1).";
    }

    static String summary(Story story) {
        String collections = Figures.collections(story::count);
        return (story.completed() ? "Completed" : "Out of memory") + ". Collections: "
                + (collections.isEmpty() ? "none" : collections) + ". Allocated "
                + Sizes.readable(story.allocatedBytes())
                + (story.stackBytes() > 0 ? " (and " + Sizes.readable(story.stackBytes()) + " on the stack)" : "")
                + ", promoted " + Sizes.readable(story.promotedBytes()) + ", traced "
                + Sizes.readable(story.tracedBytes()) + ".";
    }

    private static String ratio(long part, long unit) {
        return String.format(Locale.ROOT, "%.1f", (double) part / unit).replace(".0", "");
    }
}
