package io.shadowheap.simulator.textbook;

import static io.shadowheap.simulator.rules.CollectionKind.FULL;
import static io.shadowheap.simulator.rules.CollectionKind.YOUNG;
import static io.shadowheap.simulator.rules.Sizes.KIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Move;
import io.shadowheap.simulator.story.Story;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Eden is 8 MiB, a survivor space 1 MiB and old 10 MiB. */
class SimulationTest {
    @Test
    void theSixteenthCollectionPromotes() {
        Story story = run("", "allocate: {name: a, size: 1k}, repeat: {times: 16, steps: [gc: young]}");

        assertThat(story.collections().subList(0, 15)).allMatch(gc -> gc.promotedBytes() == 0);
        assertThat(story.collections().get(15).promotedBytes()).isEqualTo(KIB);
    }

    @ParameterizedTest
    @CsvSource({"524288, 15", "524296, 1"})
    void theThresholdFallsOnlyAboveHalfASurvivor(long bytes, int threshold) {
        for (String rule : List.of("summed", "single")) {
            Story story = Simulation.of(Scenario.parse("{flags: -Xmx20m -Xmn10m, age-rule: " + rule
                    + ", steps: [allocate: {name: a, size: " + bytes + "}, gc: young]}"));

            assertThat(story.end().tenuringThreshold()).isEqualTo(threshold);
        }
    }

    @Test
    void edenCollectsOnlyWhenAnObjectDoesNotFit() {
        assertThat(run("-XX:-UseTLAB", "allocate: {size: 1m, count: 8}").collections())
                .isEmpty();
        assertThat(run("-XX:-UseTLAB", "allocate: {size: 1m, count: 8}, allocate: {size: 16}")
                        .collections())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "-XX:PretenureSizeThreshold=3m, 3145728, 3145728",
        "-XX:PretenureSizeThreshold=3m, 3145720, 0",
        "-XX:PretenureSizeThreshold=1k, 2048, 0",
        "-XX:PretenureSizeThreshold=1k -XX:-UseTLAB, 2048, 2048",
        "-XX:PretenureSizeThreshold=3m -XX:+UseParallelGC, 3145728, 0",
        "-XX:+UseG1GC, 524288, 0",
        "-XX:+UseG1GC, 524296, 1048576"
    })
    void whatIsBornOld(String flags, long bytes, long oldBytes) {
        assertThat(run(flags, "allocate: {size: " + bytes + "}").end().used().old())
                .isEqualTo(oldBytes);
    }

    @Test
    void aFailedPromotionIsFollowedByAFullCollection() {
        Story story = run("", "allocate: {name: a, size: 9m}, allocate: {name: b, size: 2m}, drop: a, gc: young");

        assertThat(story.collections()).extracting(Gc::kind).containsExactly(YOUNG, FULL);
        assertThat(story.collections().get(0).failed()).isTrue();
        assertThat(story.end().used()).isEqualTo(new Spaces(0, 0, 2 * MIB));
    }

    @Test
    void littleGarbageStaysInOldUntilTheFourthFullCollection() {
        Story story = run("", "allocate: {name: a, size: 512k}, gc: full, drop: a, gc: full, gc: full, gc: full");

        assertThat(story.collections()).extracting(gc -> gc.after().old() / KIB).containsExactly(512L, 512L, 512L, 0L);
    }

    @Test
    void aNameIsReplacedAndIntoAddsToIt() {
        String twice = "repeat: {times: 2, steps: [allocate: {%s: a, size: 1k, count: 3}]}, gc: young";

        assertThat(survivors(twice.formatted("name"))).isEqualTo(3 * KIB);
        assertThat(survivors(twice.formatted("into"))).isEqualTo(6 * KIB);
    }

    @Test
    void aLifetimeIsCountedInBytesAllocatedSince() {
        String steps = "allocate: {size: 1k, lifetime: 64k}, allocate: {size: %d}, gc: young";

        assertThat(survivors(steps.formatted(64 * KIB - 8))).isEqualTo(KIB);
        assertThat(survivors(steps.formatted(64 * KIB))).isZero();
        assertThat(survivors("mix: {total: 1m, of: [{size: 1k, count: 15}, {size: 1k, lifetime: forever}]}, gc: young"))
                .isEqualTo(64 * KIB);
    }

    @Test
    void linksKeepObjectsAliveButACycleDoesNot() {
        String linked = "allocate: {name: a, size: 1k}, allocate: {name: b, size: 2k}, link: {from: a, to: b},"
                + " link: {from: b, to: a}, drop: b, ";

        assertThat(survivors(linked + "gc: young")).isEqualTo(3 * KIB);
        assertThat(survivors(linked + "unlink: a, gc: young")).isEqualTo(KIB);
        assertThat(survivors(linked + "rename: {from: a, to: c}, drop: c, gc: young"))
                .isZero();
    }

    @Test
    void aLocalOfOverSixtyFourWordsIsOnTheHeap() {
        Story story = run("", "allocate: {size: 528, escapes: false}, allocate: {size: 536, escapes: false}");

        assertThat(story.stackBytes()).isEqualTo(528);
        assertThat(story.allocatedBytes()).isEqualTo(536);
    }

    @Test
    void tenMillionAllocationsAreAllAccountedFor() {
        Story story = run("-XX:-UseTLAB", "allocate: {size: 64, count: 10_000_000}");

        assertThat(story.collections()).hasSize(76);
        assertThat(story.end().used().eden()).isEqualTo(640_000_000 - 76 * 8 * MIB);
    }

    @Test
    void manyNamesArePooledWithoutLosingBytes() {
        String steps = IntStream.range(0, 100)
                .mapToObj(index -> "allocate: {name: n" + index + ", size: 1k}, ")
                .collect(Collectors.joining());
        List<Moment> moments = run("", steps + "gc: young").moments();
        List<Move> moves = moments.getLast().moves();

        assertThat(moves).hasSizeLessThan(30);
        assertThat(moves.stream().mapToLong(Move::bytes).sum()).isEqualTo(100 * KIB);
    }

    private static long survivors(String steps) {
        return run("", steps).end().used().survivor();
    }

    private static Story run(String flags, String steps) {
        return Simulation.of(Scenario.parse("{flags: -Xms20m -Xmx20m -Xmn10m, steps: [" + steps + "]}", flags));
    }
}
