package io.shadowheap.simulator.whatif;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.simulator.analysis.ScriptedTrace;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.FlagReader;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.trace.Policy;
import io.shadowheap.simulator.trace.SizeBand;
import io.shadowheap.simulator.trace.TraceEvent.SizesSeen;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PredictorTest {
    /** 12 MiB are alive at any moment, which overflows the recorded 10 MiB. */
    private static final Predictor OVERFLOWING = Steady.predictor(60, false, 12);

    private static Prediction predict(Predictor predictor, String flags) {
        return predictor.answer(List.of(flags)).prediction();
    }

    @Test
    void collectionsComeOnceForEachEden() {
        assertThat(predict(OVERFLOWING, "-Xms9g -Xmx9g -Xmn50m")
                        .youngCollections()
                        .estimate())
                .isCloseTo(Steady.RUN_MIB * 1.01 / 40, withinPercentage(2));
        assertThat(predict(OVERFLOWING, "-Xmn200m").youngCollections().estimate())
                .isCloseTo(Steady.RUN_MIB * 1.01 / 160, withinPercentage(3));
    }

    @Test
    void g1HasAnEdenEvenWhereSurvivorsMayTakeAllOfYoung() {
        assertThat(predict(OVERFLOWING, "-XX:+UseG1GC -Xmn100m -XX:SurvivorRatio=1")
                        .youngCollections()
                        .estimate())
                .isCloseTo(Steady.RUN_MIB * 1.01 / (100 - 12), withinPercentage(10));
    }

    @Test
    void whatDoesNotFitTheSurvivorSpaceIsPromoted() {
        // Each of 101 collections finds 12 MiB alive, and what it keeps is dead by the next.
        assertThat(predict(OVERFLOWING, "").promotedBytes().estimate())
                .isCloseTo(101 * 2.0 * MIB, withinPercentage(15));
        assertThat(predict(OVERFLOWING, "-Xmn200m").promotedBytes().estimate()).isLessThan(MIB);
        assertThat(predict(OVERFLOWING, "-Xms9g -Xmx9g -Xmn200m -XX:MaxTenuringThreshold=0")
                        .promotedBytes()
                        .estimate())
                .isCloseTo(50 * 12.0 * MIB, withinPercentage(10));
    }

    @Test
    void probesSeeThroughDeadObjectsThatKeepOthersAlive() {
        Estimate probed = predict(Steady.predictor(10, true, 12), "-Xmn200m").promotedBytes();
        Estimate unprobed =
                predict(Steady.predictor(10, true, 0), "-Xmx9g -Xms9g -Xmn200m").promotedBytes();

        assertThat(probed.estimate()).isLessThan(MIB);
        assertThat(unprobed.low()).isZero();
        assertThat(unprobed.high()).isGreaterThan(1000.0 * MIB);
    }

    @Test
    void nepotismIsChargedToItsSiteAndOnlyWhereThereIsAny() {
        Nepotism found = Steady.record(10, true, 12).nepotism().orElseThrow();

        assertThat(found.sites()).singleElement().satisfies(site -> {
            assertThat(site.site()).isEqualTo("app.session:1");
            assertThat((double) site.bytes() / site.keptBytes()).isCloseTo(69.0 / 79, withinPercentage(3));
        });
        assertThat(Steady.record(10, false, 12).nepotism().orElseThrow().sites())
                .isEmpty();
    }

    @Test
    void aHeapSmallerThanTheLiveDataRunsOutOfMemory() {
        assertThat(predict(OVERFLOWING, "-Xms10m -Xmx10m -Xmn4m").outOfMemory()).isEqualTo(Prediction.Risk.LIKELY);
        assertThat(predict(OVERFLOWING, "-Xms40m -Xmx40m -Xmn10m").outOfMemory())
                .isEqualTo(Prediction.Risk.NO);
        assertThat(predict(OVERFLOWING, "-Xms40m -Xmx40m -Xmn10m")
                        .fullCollections()
                        .low())
                .isGreaterThan(20);
    }

    @Test
    void theRangeCoversTheSizesThatG1MightChoose() {
        Answer answer = OVERFLOWING.answer(List.of("-XX:+UseG1GC", "-Xmn100m"));
        Estimate fixed = answer.prediction().youngCollections();
        HeapFlags floating = FlagReader.defaults(Collector.G1, 300 * MIB);
        Estimate free = OVERFLOWING.predict(floating).youngCollections();

        assertThat(fixed.high() / fixed.low()).isLessThan(1.5);
        assertThat(free.high() / free.low()).isGreaterThan(8);
        assertThat(OVERFLOWING.caveats(floating))
                .anyMatch(caveat -> caveat.text().contains("choose its own sizes"));
    }

    @Test
    void aReplayThatMissesIsSaidFirst() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        for (int i = 0; i < 20; i++) {
            // The JVM promotes 5 MiB each time, of which no sample knows.
            script.garbage("request", 79 * MIB)
                    .collect(
                            CollectionKind.YOUNG,
                            new Spaces(80 * MIB, 0, 0),
                            new Spaces(0, 0, 5 * MIB),
                            Policy.UNKNOWN,
                            false);
        }
        Predictor blind = new Predictor(script.analysis().demography().orElseThrow(), List.of());

        assertThat(blind.answer(List.of()).caveats().get(0))
                .matches(Caveat::serious)
                .extracting(Caveat::text)
                .asString()
                .contains("misses");
        assertThat(OVERFLOWING.answer(List.of()).caveats()).noneMatch(Caveat::serious);
    }

    @Test
    void aShortOrUnsteadyRunIsSaidFirst() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        for (int i = 0; i < 30; i++) {
            long id = script.garbage("request", 70 * MIB).keep("batch", i < 20 ? MIB / 10 : 9 * MIB);
            script.young().drop(id);
            if (i == 5 || i == 29) {
                Caveat first = new Predictor(script.analysis().demography().orElseThrow(), List.of())
                        .answer(List.of())
                        .caveats()
                        .get(0);
                assertThat(first.serious()).isTrue();
                assertThat(first.text()).contains(i == 5 ? "too few" : "too unsteady");
            }
        }
    }

    @Test
    void objectsPastThePretenureThresholdLeaveEden() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        for (int i = 0; i < 40; i++) {
            script.analysis().accept(new SizesSeen(List.of(new SizeBand(4 * MIB, 40 * MIB))));
            script.garbage("request", 80 * MIB).young();
        }
        Predictor halfBuffers = new Predictor(script.analysis().demography().orElseThrow(), List.of());

        assertThat(predict(halfBuffers, "-Xms9g -Xmx9g -XX:PretenureSizeThreshold=5m")
                        .youngCollections()
                        .estimate())
                .isEqualTo(40);
        assertThat(predict(halfBuffers, "-Xms9g -Xmx9g -XX:PretenureSizeThreshold=3m")
                        .youngCollections()
                        .estimate())
                .isEqualTo(20);
    }

    @Test
    void adviceStopsThePromotionWithinTheSameHeap() {
        Advice advice = Advisor.advise(OVERFLOWING);

        assertThat(advice.flags()).anyMatch(flag -> flag.startsWith("-Xmn")).noneMatch(flag -> flag.startsWith("-Xmx"));
        assertThat(advice.expected().promotedBytes().estimate())
                .isLessThan(0.05 * advice.unchanged().promotedBytes().estimate());
        assertThat(advice.expected().youngBytes()).isLessThan(300 * MIB - 18 * MIB);
    }

    @Test
    void thereIsNoAdviceWhereNothingIsPromoted() {
        Advice advice = Advisor.advise(Steady.predictor(10, false, 12));

        assertThat(advice.flags()).isEmpty();
        assertThat(advice.reason()).startsWith("Nothing is worth changing");
    }

    @Test
    void aLiveHeapsTotalsNeverFallAsItLearns() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        LiveHeap heap = new LiveHeap(FlagReader.apply(ScriptedTrace.flags(Collector.SERIAL), List.of("-Xmn20m"))
                .flags());
        List<Long> promoted = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            long id = script.garbage("request", 60 * MIB).keep("batch", i < 10 ? 20 * MIB : MIB);
            script.young().drop(id);
            promoted.add(
                    heap.advance(script.analysis().demography().orElseThrow()).promotedBytes());
        }

        assertThat(promoted).isSorted().last().isNotEqualTo(0L);
    }

    @Test
    void aLiveHeapCatchesUpOnBillionsOfCollectionsByPlayingFew() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        LiveHeap heap = new LiveHeap(FlagReader.apply(ScriptedTrace.flags(Collector.SERIAL), List.of("-Xmn20m"))
                .flags());
        long allBytes = 0;
        for (long bytes : new long[] {1600 * MIB, 1L << 56, 1600 * MIB, 1L << 55}) {
            allBytes += bytes;
            ShadowHeap state = heap.advance(script.garbage("request", bytes)
                    .young()
                    .analysis()
                    .demography()
                    .orElseThrow());

            assertThat(state.allocatedBytes()).isCloseTo(allBytes, withinPercentage(0.001));
            assertThat(state.collections().get(CollectionKind.YOUNG))
                    .isCloseTo(allBytes / (16 * MIB), withinPercentage(2));
        }
    }

    @Property(seed = "1", tries = 60)
    void everyEstimateLiesInItsRange(
            @ForAll @IntRange(min = 8, max = 290) int youngMebibytes,
            @ForAll @IntRange(min = 1, max = 40) int survivorRatio,
            @ForAll @IntRange(max = 15) int threshold,
            @ForAll @IntRange(max = 2) int collector) {
        Prediction prediction = predict(
                OVERFLOWING,
                "-XX:+Use" + List.of("Serial", "Parallel", "G1").get(collector) + "GC -Xmn" + youngMebibytes
                        + "m -XX:SurvivorRatio=" + survivorRatio + " -XX:MaxTenuringThreshold=" + threshold);

        for (Estimate figure : List.of(
                prediction.youngCollections(),
                prediction.fullCollections(),
                prediction.survivedBytes(),
                prediction.promotedBytes(),
                prediction.gcSeconds())) {
            assertThat(figure.low()).isNotNegative();
            assertThat(figure.estimate()).isFinite().isBetween(figure.low(), figure.high());
        }
        assertThat(prediction.promotedBytes().estimate()).isLessThan(0.25 * Steady.RUN_MIB * MIB);
    }
}
