package io.shadowheap.simulator.whatif;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.simulator.demography.Demography;
import io.shadowheap.simulator.rules.HeapFlags;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadingsTest {
    private static final Demography STEADY =
            Steady.record(10, false, 12).demography().orElseThrow();

    @Test
    void probesCannotShowMoreAliveThanYoungCollectionsKept() {
        SeenLives seen = new SeenLives(STEADY, new Lasting(STEADY));
        Survival tooHigh = Survival.of(100.0 * MIB, ageBytes -> ageBytes < 10 * MIB ? 0.4 : 0);
        Survival lower = Survival.of(100.0 * MIB, ageBytes -> ageBytes < 10 * MIB ? 0.1 : 0);

        assertThat(seen.bound(tooHigh).below(60.0 * MIB)).isCloseTo(2.0 * MIB, withinPercentage(5));
        assertThat(seen.bound(lower).below(60.0 * MIB)).isCloseTo(1.0 * MIB, withinPercentage(1));
    }

    @Test
    void aSlightOverflowOrAnOldTailAnchorsFewStructures() {
        assertThat(Kinship.anchored(0.1, 0)).isLessThan(0.5);
        assertThat(Kinship.anchored(0.5, 0)).isOne();
        assertThat(Kinship.anchored(0, 0.05)).isEqualTo(0.05);
    }

    @Test
    void fewCollectionsArePlayedAtSeveralMoments() {
        Behaviour steady = new Readings(STEADY).likeliest();
        Behaviour batched = new Behaviour(
                steady.mortal(), steady.fertility(), steady.lasting(), cohortBytes -> 0.6, Kinship.NONE, 0, 1);
        HeapFlags flags = Predictor.read(
                        STEADY.subject().flags(), List.of("-Xms9g -Xmx9g -Xmn3g -XX:MaxTenuringThreshold=0"))
                .flags();
        Layout layout = Layout.of(flags, STEADY).get(0);
        double dueBytes = ExpectedRun.of(STEADY, steady, layout, false).promotedBytes();
        double onceBytes = ExpectedRun.of(STEADY, batched, layout, false).promotedBytes();

        assertThat(ExpectedRun.mean(STEADY, batched, layout, false).promotedBytes())
                .isCloseTo(dueBytes, within(Math.abs(onceBytes - dueBytes) / 2));
    }
}
