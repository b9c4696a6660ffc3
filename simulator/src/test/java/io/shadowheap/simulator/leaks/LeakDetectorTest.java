package io.shadowheap.simulator.leaks;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.simulator.analysis.ScriptedTrace;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each run allocates 1 GB in 1,000 steps, and each sample stands for 128 KiB. */
class LeakDetectorTest {
    private static final int STEPS = 1000;
    private static final long WEIGHT = 128 * 1024;
    private static final int FOR_EVER = 1_000_000;

    /** What a site does at a step: {@code keep} takes a lifetime in steps. */
    interface Habit {
        void step(int step, Random random, IntConsumer keep);
    }

    private static Habit leak(double chance) {
        return (step, random, keep) -> {
            if (random.nextDouble() < chance) {
                keep.accept(FOR_EVER);
            }
        };
    }

    private static Habit living(IntBinaryOperator lifetimeByStepAndDraw) {
        return (step, random, keep) -> {
            if (random.nextBoolean()) {
                keep.accept(lifetimeByStepAndDraw.applyAsInt(step, random.nextInt(1000)));
            }
        };
    }

    private static ScriptedTrace run(
            Collector collector, CollectionKind old, int oldCollections, long seed, Habit habit) {
        ScriptedTrace script = new ScriptedTrace(collector);
        Random random = new Random(seed);
        PriorityQueue<long[]> deaths = new PriorityQueue<>(Comparator.comparingLong(death -> death[0]));
        for (int step = 1; step <= STEPS; step++) {
            int now = step;
            script.garbage("garbage", MIB);
            habit.step(step, random, life -> deaths.add(new long[] {now + life, script.keep("site", WEIGHT)}));
            if (step % 20 == 0) {
                script.young();
            }
            if (oldCollections > 0 && step % (STEPS / oldCollections) == 0) {
                // Only here, since the dead in old look alive to a young collection.
                while (!deaths.isEmpty() && deaths.element()[0] <= step) {
                    script.drop(deaths.remove()[1]);
                }
                script.collect(old);
            }
        }
        return script;
    }

    private static Leaks verdict(int oldCollections, long seed, Habit habit) {
        return run(Collector.SERIAL, CollectionKind.FULL, oldCollections, seed, habit)
                .analysis()
                .leaks();
    }

    private static long accusations(int oldCollections, Habit habit) {
        return LongStream.range(0, 40)
                .filter(seed -> !verdict(oldCollections, seed, habit).suspects().isEmpty())
                .count();
    }

    static Stream<Arguments> leaks() {
        return Stream.of(
                Arguments.of("0.5% of allocation", leak(0.04)),
                Arguments.of("after a warm-up at the same site", (Habit)
                        (step, random, keep) -> leak(step < 50 ? 1 : 0.1).step(step, random, keep)),
                Arguments.of("from a fifth of the way", (Habit)
                        (step, random, keep) -> leak(step < 200 ? 0 : 0.1).step(step, random, keep)),
                Arguments.of("among sessions that end", living((step, draw) -> draw < 200 ? FOR_EVER : 60)));
    }

    static Stream<Arguments> soundHabits() {
        return Stream.of(
                Arguments.of("a cache that is full after 30%", living((step, draw) -> 300)),
                Arguments.of("a cache that is full after 75%", living((step, draw) -> 750)),
                Arguments.of("random eviction", living((step, draw) -> (int) (-200 * Math.log1p(-draw / 1e3)))),
                Arguments.of("a warm-up of 70%", living((step, draw) -> step < 700 ? FOR_EVER : 0)),
                Arguments.of("a memo", living((step, draw) -> draw < 1000 * Math.exp(-step / 250.0) ? FOR_EVER : 0)),
                Arguments.of("garbage in old", living((step, draw) -> 50)),
                Arguments.of("batches", living((step, draw) -> 340 - step % 340)),
                Arguments.of("a tide", living((step, draw) -> (int) (150 - 120 * Math.cos(step / 60.0)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("leaks")
    void aLeakIsFoundWithTenOldCollectionsOrMore(String name, Habit habit) {
        assertThat(accusations(10, habit)).isGreaterThanOrEqualTo(38);
        assertThat(accusations(50, habit)).isGreaterThanOrEqualTo(38);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("soundHabits")
    void whatLevelsOffIsNotAccused(String name, Habit habit) {
        assertThat(accusations(10, habit)).isZero();
        assertThat(accusations(50, habit)).isZero();
    }

    @Test
    void aSuspectHasItsRateItsStackAndTheTimeLeft() {
        ScriptedTrace script = run(Collector.G1, CollectionKind.OLD, 10, 0, leak(1));
        Leaks leaks = script.analysis().leaks();
        // 100 steps take six ticks of half a second, and the heap holds 300 MiB.
        double bytesPerSecond = 100 * WEIGHT / 3.0;
        assertThat(leaks.suspects()).singleElement().satisfies(suspect -> {
            assertThat(suspect.stack()).containsExactly("app.site:1");
            assertThat(suspect.liveBytes()).isEqualTo(125 * MIB);
            assertThat(suspect.bytesPerSecond()).isCloseTo(bytesPerSecond, withinPercentage(1));
            assertThat(suspect.secondsUntilFull()).isEqualTo(Math.round(175 * MIB / bytesPerSecond));
        });
    }

    @Test
    void oneVeryHeavySampleDoesNotHideALeak() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        for (int step = 1; step <= 30; step++) {
            script.garbage("garbage", 30 * MIB).keep("site", step == 15 ? 30 * WEIGHT : WEIGHT);
            script.collect(step % 3 == 0 ? CollectionKind.FULL : CollectionKind.YOUNG);
        }
        assertThat(script.analysis().leaks().suspects()).hasSize(1);
    }

    @Test
    void aConcurrentCollectorsCyclesAreEvidenceToo() {
        assertThat(run(Collector.ZGC, CollectionKind.OLD, 10, 0, leak(0.1))
                        .analysis()
                        .leaks()
                        .suspects())
                .hasSize(1);
    }

    @Test
    void growthThatTooFewOldCollectionsHaveSeenIsNoEvidence() {
        for (int oldCollections : new int[] {0, Leaks.OLD_COLLECTIONS_NEEDED - 1}) {
            Leaks leaks = verdict(oldCollections, 0, leak(1));
            assertThat(leaks.hasEnoughEvidence()).isFalse();
            assertThat(leaks.suspects()).isEmpty();
        }
        assertThat(verdict(Leaks.OLD_COLLECTIONS_NEEDED, 0, leak(1)).suspects()).hasSize(1);
    }

    @Test
    void collectionsWithNothingBetweenThemCountAsOne() {
        ScriptedTrace script = run(Collector.SERIAL, CollectionKind.FULL, 0, 0, leak(1));
        IntStream.range(0, 10).forEach(i -> script.collect(CollectionKind.FULL));
        assertThat(script.analysis().leaks().oldCollections()).isEqualTo(1);
    }

    @Test
    void aLongRunKeepsABoundedHistory() {
        Leaks leaks = verdict(STEPS, 0, leak(0.2));
        assertThat(leaks.oldCollections()).isEqualTo(STEPS);
        assertThat(leaks.suspects().get(0).growth()).hasSizeLessThanOrEqualTo(24);
    }
}
