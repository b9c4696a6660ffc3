package io.shadowheap.simulator.whatif;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.simulator.analysis.ScriptedTrace;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.FlagReader;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Policy;
import java.util.List;
import org.junit.jupiter.api.Test;

class EdenFillingTest {
    private static final int COLLECTIONS = 100;

    /** Each collection follows this much garbage, and the JVM gives this figure for Eden. */
    private static Predictor record(HeapFlags flags, long garbageBytes, long edenBytes) {
        ScriptedTrace script = new ScriptedTrace(flags, Spaces.EMPTY, false);
        for (int i = 0; i < COLLECTIONS; i++) {
            script.garbage("request", garbageBytes)
                    .collect(CollectionKind.YOUNG, new Spaces(edenBytes, 0, 0), Spaces.EMPTY, Policy.UNKNOWN, false);
        }
        return new Predictor(script.analysis().demography().orElseThrow(), List.of());
    }

    private static double collections(Predictor predictor, String flags) {
        return predictor.answer(List.of(flags)).prediction().youngCollections().estimate();
    }

    @Test
    void aProgramThatWastedNothingInTlabsIsChargedNothing() {
        Predictor tidy = record(ScriptedTrace.flags(Collector.SERIAL), 80 * MIB, 80 * MIB);

        assertThat(collections(tidy, "-Xmn25m")).isCloseTo(COLLECTIONS * 80 / 20.0, withinPercentage(0.3));
    }

    @Test
    void wastePastTheTargetIsTheSameInASmallerEden() {
        Predictor crowded = record(ScriptedTrace.flags(Collector.SERIAL), 76 * MIB, 80 * MIB);

        assertThat(collections(crowded, "-Xmn50m"))
                .isCloseTo(COLLECTIONS * 76 * 1.01 / (40 - 3.24), withinPercentage(1));
    }

    @Test
    void g1sFigureForEdenLeavesOutTheRegionsInUse() {
        Predictor fixed = record(ScriptedTrace.flags(Collector.G1).withYoung(10 * MIB, 8), 9 * MIB, 8 * MIB);
        Predictor floating = record(FlagReader.defaults(Collector.G1, 300 * MIB), 20 * MIB, 18 * MIB);

        assertThat(collections(fixed, "")).isCloseTo(COLLECTIONS, withinPercentage(2));
        assertThat(collections(floating, "")).isCloseTo(COLLECTIONS, withinPercentage(6));
    }
}
