package io.shadowheap.agent.simulate;

import io.shadowheap.agent.offline.SinglePage;
import io.shadowheap.simulator.rules.Geometry;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.story.HeapState;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Story;
import java.util.List;

/** One self-contained page that steps and plays through a scenario's runs. */
public final class HtmlStory {
    private HtmlStory() {}

    /** What scenario-app.js reads. */
    record Data(String title, String about, List<Told> runs) {}

    record Told(
            String label,
            List<String> flags,
            String layout,
            String summary,
            List<String> caveats,
            long regionBytes,
            long heapBytes,
            HeapState start,
            List<Moment> moments) {}

    public static String of(Scenario scenario, List<Story> stories) {
        List<Told> runs = stories.stream().map(HtmlStory::told).toList();
        return SinglePage.of("scenario", new Data(scenario.title(), scenario.about(), runs));
    }

    private static Told told(Story story) {
        Settings settings = story.run().settings();
        return new Told(
                story.run().label(),
                settings.flags(),
                StoryWords.layout(story),
                StoryWords.summary(story),
                story.caveats(),
                settings.generational() ? settings.heap().regionBytes() : 0,
                Geometry.heapBytes(settings.heap(), settings.heap().maxHeapBytes()),
                story.start(),
                story.moments());
    }
}
