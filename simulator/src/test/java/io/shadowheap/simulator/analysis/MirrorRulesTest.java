package io.shadowheap.simulator.analysis;

import static io.shadowheap.simulator.rules.CollectionKind.FULL;
import static io.shadowheap.simulator.rules.CollectionKind.MIXED;
import static io.shadowheap.simulator.rules.CollectionKind.OLD;
import static io.shadowheap.simulator.rules.CollectionKind.YOUNG;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.Policy;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MirrorRulesTest {
    private final ScriptedTrace serial = new ScriptedTrace(Collector.SERIAL);
    private final ScriptedTrace g1 = new ScriptedTrace(Collector.G1);

    @Test
    void edenFillsWithTlabWasteAndIsEmptiedByACollection() {
        serial.garbage("a", 50 * MIB);
        assertThat(serial.shadow().used().eden()).isEqualTo(50 * MIB + MIB / 2);
        assertThat(serial.shadow().allocatedBytes()).isEqualTo(50 * MIB);
        assertThat(serial.young().shadow().used()).isEqualTo(Spaces.EMPTY);
    }

    @Test
    void survivorsSwapAtEachYoungCollection() {
        assertThat(serial.young().shadow().survivorIndex()).isEqualTo(1);
        assertThat(serial.young().shadow().survivorIndex()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"SERIAL", "G1"})
    void theSixteenthCollectionPromotes(Collector collector) {
        ScriptedTrace script = new ScriptedTrace(collector);
        script.keep("a", MIB);

        assertThat(script.young(15).shadow().ageBytes().get(14)).isEqualTo(MIB);
        assertThat(script.shadow().promotedBytes()).isZero();
        assertThat(script.young().shadow().tenuredBytes()).containsEntry(TenureReason.AGE, MIB);
        assertThat(script.shadow().survivedBytes()).isEqualTo(15 * MIB);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERIAL", "G1"})
    void agesSummedPastTheTargetLowerTheThreshold(Collector collector) {
        ScriptedTrace script = new ScriptedTrace(collector);
        for (int i = 0; i < 3; i++) {
            script.keep("a", 2 * MIB);
            script.young();
        }
        assertThat(script.shadow().promotedBytes()).isZero();
        assertThat(script.shadow().tenuringThreshold()).isEqualTo(collector == Collector.G1 ? 15 : 3);
        assertThat(script.young().shadow().tenuredBytes()).containsEntry(TenureReason.DYNAMIC_AGE, 2 * MIB);
    }

    @Test
    void parallelUsesTheThresholdThatItChose() {
        ScriptedTrace parallel = new ScriptedTrace(Collector.PARALLEL);
        parallel.keep("a", MIB);
        assertThat(parallel.shadow().tenuringThreshold()).isEqualTo(7);

        parallel.collect(YOUNG, Spaces.EMPTY, Spaces.EMPTY, new Policy(1, 0), false);

        assertThat(parallel.young().shadow().tenuredBytes()).containsEntry(TenureReason.DYNAMIC_AGE, MIB);
    }

    @Test
    void overflowIsSharedAmongSites() {
        serial.keep("a", 15 * MIB);
        serial.keep("b", 5 * MIB);

        assertThat(serial.young().shadow().used()).isEqualTo(new Spaces(0, 10 * MIB, 10 * MIB));
        assertThat(serial.shadow().tenuredBytes()).containsEntry(TenureReason.OVERFLOW, 10 * MIB);
        assertThat(serial.site("a").promotedBytes()).isEqualTo(15 * MIB / 2);
    }

    @Test
    void aDeathAtAYoungCollectionProvesThatTheObjectWasNotPromoted() {
        long a = serial.keep("a", 15 * MIB);
        serial.keep("b", 5 * MIB);

        serial.young().drop(a).young();

        assertThat(serial.site("a").promotedBytes()).isZero();
        assertThat(serial.site("b").promotedBytes()).isEqualTo(5 * MIB);
        assertThat(serial.shadow().used().old()).isEqualTo(5 * MIB);
        assertThat(serial.shadow().promotedBytes()).as("counters never fall").isEqualTo(10 * MIB);
        serial.keep("c", 18 * MIB);
        assertThat(serial.young().shadow().promotedBytes()).isEqualTo(13 * MIB);
    }

    @Test
    void aFullCollectionTenuresAllThatLivesAndIsNoPromotion() {
        long old = serial.keep("a", MIB);
        serial.young(16).keep("b", 3 * MIB);

        ShadowHeap after = serial.drop(old).collect(FULL).shadow();

        assertThat(after.used()).isEqualTo(new Spaces(0, 0, 3 * MIB));
        assertThat(after.tenuredBytes()).containsEntry(TenureReason.FULL_GC, 3 * MIB);
        assertThat(after.promotedBytes()).isEqualTo(MIB);
    }

    @Test
    void whatAFullCollectionCannotFitStaysInEden() {
        for (int i = 0; i < 3; i++) {
            serial.keep("a", 70 * MIB);
            serial.collect(FULL);
        }
        assertThat(serial.shadow().used()).isEqualTo(new Spaces(10 * MIB, 0, 200 * MIB));
    }

    @Test
    void aRefusedYoungCollectionMovesNothing() {
        Spaces full = new Spaces(80 * MIB, 0, 190 * MIB);
        serial.keep("a", MIB);

        serial.collect(YOUNG, full, full, Policy.UNKNOWN, false).collect(FULL);

        assertThat(serial.shadow().survivedBytes()).isZero();
        assertThat(serial.shadow().tenuredBytes()).containsEntry(TenureReason.FULL_GC, MIB);
    }

    @Test
    void anObjectLargerThanEdenIsBornOld() {
        serial.large("a", 81 * MIB, true);
        assertThat(serial.shadow().used()).isEqualTo(new Spaces(0, 0, 81 * MIB));
        assertThat(serial.shadow().tenuredBytes()).containsEntry(TenureReason.LARGE, 81 * MIB);
        assertThat(serial.shadow().promotedBytes()).isZero();
    }

    @Test
    void parallelPutsHalfAnEdenInOldOnlyIfItDoesNotFit() {
        ScriptedTrace parallel = new ScriptedTrace(Collector.PARALLEL);
        parallel.large("a", 45 * MIB, true);
        assertThat(parallel.shadow().used().old()).isZero();
        parallel.large("a", 45 * MIB, true);
        assertThat(parallel.shadow().used().old()).isEqualTo(45 * MIB);
    }

    @Test
    void humongousArraysTakeWholeRegionsUntilTheNextCollection() {
        g1.large("a", MIB + 8, false);
        assertThat(g1.shadow().used().old()).isEqualTo(2 * MIB);
        assertThat(g1.young().shadow().used().old()).isZero();
        assertThat(g1.snapshot().real().understatedCollections()).isEqualTo(1);
    }

    @Test
    void unfollowedArraysShareTheFateOfTheFollowedOnes() {
        g1.large("leak", MIB, true);
        long buffer = g1.large("buffer", MIB, true);
        for (int i = 0; i < 9; i++) {
            g1.large("leak", MIB, false);
            g1.large("buffer", MIB, false);
        }

        g1.young().drop(buffer).collect(OLD);

        assertThat(g1.site("leak").liveBytes()).isEqualTo(10 * MIB);
        assertThat(g1.site("buffer").liveBytes()).isZero();
        assertThat(g1.shadow().humongousBytes()).isEqualTo(10 * MIB);
    }

    @Test
    void markingFreesEmptyRegionsAndMixedCollectionsTheRest() {
        List<Long> ids =
                IntStream.range(0, 16).mapToObj(i -> g1.keep("a", MIB / 4)).toList();
        g1.young(16);
        List.of(0, 1, 2, 3, 5, 7, 9, 11, 13).forEach(i -> g1.drop(ids.get(i)));

        assertThat(g1.collect(OLD).shadow().used().old()).isEqualTo(3 * MIB);
        assertThat(g1.collect(MIXED).shadow().used().old()).isBetween(7 * MIB / 4, 2 * MIB);
        assertThat(g1.shadow().promotedBytes()).isEqualTo(4 * MIB);
    }

    @Test
    void liveBytesCountTheNewbornAsTheirSiteHasSurvivedBefore() {
        serial.garbage("garbage", MIB).keep("kept", MIB);
        serial.young().garbage("garbage", MIB).keep("kept", MIB);

        assertThat(serial.site("garbage").liveBytes()).isZero();
        assertThat(serial.site("kept").liveBytes()).isEqualTo(2 * MIB);
    }

    @Test
    void aSurvivorIsNotNewbornTooWhenItsTickSpansTheCollection() {
        ScriptedTrace trace = new ScriptedTrace(Collector.SERIAL);
        trace.keep("kept", MIB);

        assertThat(trace.youngThenGarbage("other", MIB).site("kept").liveBytes())
                .isEqualTo(MIB);
    }

    @Test
    void whatAConcurrentCycleSparesUnseenStaysLive() {
        ScriptedTrace zgc = new ScriptedTrace(Collector.ZGC);

        for (long cycle = 1; cycle <= 4; cycle++) {
            zgc.keep("a", MIB);
            assertThat(zgc.cycleThatSpares().site("a").liveBytes()).isEqualTo(cycle * MIB);
        }
    }

    @Test
    void aCollectorWithNoMirrorStillHasSites() {
        ScriptedTrace zgc = new ScriptedTrace(Collector.ZGC);
        long first = zgc.keep("a", MIB);
        zgc.keep("a", MIB);

        zgc.cycleThatSpares().cycleThatSpares().drop(first).cycleThatSpares();

        assertThat(zgc.shadow()).isNull();
        assertThat(zgc.site("a")).isEqualTo(new SiteFigures("app.a:1", "byte[]", 2 * MIB, 0, 0, MIB));
    }
}
