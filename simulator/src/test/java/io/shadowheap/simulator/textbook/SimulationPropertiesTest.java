package io.shadowheap.simulator.textbook;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Story;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class SimulationPropertiesTest {
    @Property(tries = 400, seed = "7")
    void everyByteIsFreedOnceOrStillThere(@ForAll("heaps") String heap, @ForAll("steps") List<String> steps) {
        String start = "allocate: {name: a, size: 4k}, allocate: {name: b, size: 4k}, allocate: {name: c, size: 4k}";
        Story story = Simulation.of(Scenario.parse(
                "{" + heap + ", steps: [" + start + ", " + String.join(", ", steps) + ", drop: [a, b, c], gc: full]}",
                "-Xmx20m -Xmn8m -XX:MarkSweepDeadRatio=0 -XX:CMSInitiatingOccupancyFraction=40"));

        for (Moment moment : story.moments()) {
            Spaces used = moment.heap().used();
            assertThat(List.of(used.eden(), used.survivor(), used.old())).allMatch(bytes -> bytes >= 0);
            assertThat(used.total()).isLessThanOrEqualTo(20 * Sizes.MIB);
        }
        Statistics.label("completed")
                .collect(story.completed())
                .coverage(runs -> runs.check(true).percentage(share -> share > 50));
        if (story.completed()) {
            long freedBytes = story.collections().stream()
                    .mapToLong(gc -> gc.flow().diedBytes())
                    .sum();
            assertThat(freedBytes).isEqualTo(story.allocatedBytes());
            assertThat(story.end().used()).isEqualTo(Spaces.EMPTY);
        }
    }

    @Provide
    Arbitrary<String> heaps() {
        return Arbitraries.of(
                "jdk: 17",
                "jdk: 25",
                "generations: 1",
                "flags: -XX:PretenureSizeThreshold=500k -XX:-UseTLAB",
                "flags: -XX:+UseParallelGC",
                "flags: -XX:+UseG1GC",
                "flags: -XX:+UseG1GC -XX:InitiatingHeapOccupancyPercent=10, cycle: 5m",
                "flags: -XX:+UseConcMarkSweepGC, cycle: 5m");
    }

    @Provide
    Arbitrary<List<String>> steps() {
        Arbitrary<String> name = Arbitraries.of("a", "b", "c");
        Arbitrary<String> hold = Arbitraries.oneOf(
                name.map("name: "::concat), name.map("into: "::concat), Arbitraries.of("thread: other"));
        Arbitrary<String> allocate = Combinators.combine(
                        hold,
                        Arbitraries.of(4, 60, 300, 600),
                        Arbitraries.integers().between(1, 12))
                .as((how, kib, count) -> "allocate: {%s, size: %dk, count: %d}".formatted(how, kib, count));
        Arbitrary<String> link = Combinators.combine(name, name).as("link: {from: %s, to: %s}"::formatted);
        Arbitrary<String> other = Arbitraries.of("gc: young", "gc: young", "gc: full", "unlink: a");
        return Arbitraries.oneOf(allocate, allocate, allocate, allocate, link, other)
                .list()
                .ofMinSize(1)
                .ofMaxSize(60);
    }
}
