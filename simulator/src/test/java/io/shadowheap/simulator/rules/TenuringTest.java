package io.shadowheap.simulator.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.analysis.ScriptedTrace;
import java.util.List;
import org.junit.jupiter.api.Test;

class TenuringTest {
    private final HeapFlags flags = ScriptedTrace.flags(Collector.SERIAL);

    @Test
    void theThresholdDropsOnlyStrictlyAboveTheTarget() {
        assertThat(Tenuring.threshold(flags, new long[] {300, 200}, 1000)).isEqualTo(15);
        assertThat(Tenuring.threshold(flags, new long[] {300, 201}, 1000)).isEqualTo(2);
    }

    @Test
    void anObjectIsPromotedOnceItsAgeHasReachedTheThreshold() {
        assertThat(Tenuring.byAge(flags, 2, 3)).isNull();
        assertThat(Tenuring.byAge(flags, 3, 3)).isEqualTo(TenureReason.DYNAMIC_AGE);
        assertThat(Tenuring.byAge(flags, 15, 15)).isEqualTo(TenureReason.AGE);
    }

    @Test
    void g1AllowsAnEighthOfTheYoungRegionsRoundedUp() {
        HeapFlags g1 = ScriptedTrace.flags(Collector.G1);
        assertThat(Tenuring.g1SurvivorCapacityBytes(g1, 14 * Sizes.MIB)).isEqualTo(2 * Sizes.MIB);
        assertThat(Tenuring.g1SurvivorCapacityBytes(g1, 20 * Sizes.MIB)).isEqualTo(3 * Sizes.MIB);
    }

    @Test
    void whatFitsATlabIsNotPretenuredHoweverLargeTlabsAre() {
        HeapFlags usual = FlagReader.apply(flags, List.of("-XX:PretenureSizeThreshold=1k"))
                .flags();
        HeapFlags wasteful =
                FlagReader.apply(usual, List.of("-XX:TLABWasteTargetPercent=5")).flags();

        assertThat(LargeObjects.smallestBytes(usual, 50 * Sizes.MIB)).isEqualTo(Sizes.MIB);
        assertThat(LargeObjects.smallestBytes(wasteful, 50 * Sizes.MIB)).isEqualTo(5 * Sizes.MIB);
    }

    @Test
    void humongousIsStrictlyMoreThanHalfARegion() {
        HeapFlags g1 = ScriptedTrace.flags(Collector.G1);
        assertThat(LargeObjects.isBornOld(g1, 524_288, Sizes.GIB, Sizes.GIB)).isFalse();
        assertThat(LargeObjects.isBornOld(g1, 524_296, Sizes.GIB, Sizes.GIB)).isTrue();
    }
}
