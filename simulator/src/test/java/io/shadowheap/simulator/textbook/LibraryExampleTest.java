package io.shadowheap.simulator.textbook;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The example in docs/simulator.md. */
class LibraryExampleTest {
    @Test
    void theExampleRuns() {
        Scenario scenario = Scenario.parse("""
                flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m
                steps:
                  - allocate: {name: cache, size: 256k}
                  - repeat: {times: 3, steps: [gc: young]}
                """, "-XX:MaxTenuringThreshold=2");

        Story story = Simulation.of(scenario);

        assertThat(story.collections()).extracting(Gc::promotedBytes).containsExactly(0L, 0L, 262_144L);
        assertThat(story.end().used().old()).isEqualTo(262_144);
    }

    @Test
    void theDocsShowThisExample() throws IOException {
        String example = Files.readString(Path.of("../docs/simulator.md"))
                .split("```java")[1]
                .split("```")[0];
        Path self = Path.of("src/test/java", getClass().getName().replace('.', '/') + ".java");

        assertThat(example).contains("Simulation.of");
        assertThat(Files.readString(self)).containsIgnoringWhitespaces(example);
    }
}
