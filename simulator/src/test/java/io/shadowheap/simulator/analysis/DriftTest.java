package io.shadowheap.simulator.analysis;

import static io.shadowheap.simulator.rules.CollectionKind.MIXED;
import static io.shadowheap.simulator.rules.CollectionKind.YOUNG;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.snapshot.Drift;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.trace.Policy;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DriftTest {
    private static final Spaces FULL_EDEN = new Spaces(80 * MIB, 0, 0);

    private static void collect(ScriptedTrace script, CollectionKind kind, long realSurvivorBytes, long realOldBytes) {
        script.collect(kind, FULL_EDEN, new Spaces(0, realSurvivorBytes, realOldBytes), new Policy(0, 10 * MIB), false);
    }

    private static Optional<Drift> drift(ScriptedTrace script, Drift.Quantity quantity) {
        return script.snapshot().drift().stream()
                .filter(drift -> drift.quantity() == quantity)
                .findFirst();
    }

    @Test
    void theShadowDoesNotFollowTheRealFigures() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        script.keep("a", 4 * MIB);

        collect(script, YOUNG, 8 * MIB, 5 * MIB);

        assertThat(drift(script, Drift.Quantity.SURVIVED))
                .contains(new Drift(Drift.Quantity.SURVIVED, 4 * MIB, 8 * MIB, -0.5, false));
        assertThat(drift(script, Drift.Quantity.PROMOTED))
                .contains(new Drift(Drift.Quantity.PROMOTED, 0, 5 * MIB, -1.0, false));
    }

    @Test
    void aMixedCollectionIsLeftOutOfPromotionDrift() {
        ScriptedTrace script = new ScriptedTrace(Collector.G1);
        collect(script, MIXED, MIB, MIB);

        assertThat(drift(script, Drift.Quantity.SURVIVED)).isPresent();
        assertThat(drift(script, Drift.Quantity.PROMOTED)).isEmpty();
    }

    @Test
    void startUpObjectsAreMeasuredOnceAndThatCollectionIsNotCompared() {
        ScriptedTrace script =
                new ScriptedTrace(ScriptedTrace.flags(Collector.SERIAL), new Spaces(20 * MIB, 0, MIB), false);
        script.keep("a", MIB);

        collect(script, YOUNG, 3 * MIB, 0);
        assertThat(script.shadow().inherited()).isEqualTo(new Spaces(0, 2 * MIB, MIB));
        assertThat(drift(script, Drift.Quantity.SURVIVED)).isEmpty();

        collect(script, YOUNG, 2 * MIB, 0);
        assertThat(drift(script, Drift.Quantity.SURVIVED).orElseThrow().ratio()).isEqualTo(0.5);
    }

    @Test
    void afterAnAttachNothingIsComparedWhileEarlierObjectsAreYoung() {
        ScriptedTrace script =
                new ScriptedTrace(ScriptedTrace.flags(Collector.SERIAL), new Spaces(20 * MIB, 2 * MIB, 50 * MIB), true);
        script.keep("a", MIB);

        collect(script, YOUNG, 4 * MIB, 0);
        collect(script, YOUNG, MIB, 0);
        assertThat(script.shadow().inherited()).isEqualTo(new Spaces(0, 0, 50 * MIB));
        assertThat(drift(script, Drift.Quantity.SURVIVED)).isEmpty();

        collect(script, YOUNG, MIB, 0);
        assertThat(drift(script, Drift.Quantity.SURVIVED).orElseThrow().ratio()).isZero();
        assertThat(script.site(SiteFigures.INHERITED).liveBytes()).isEqualTo(50 * MIB);
    }

    @Test
    void oldDriftLeavesTheWindow() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        collect(script.garbage("a", 80 * MIB), YOUNG, 8 * MIB, 0);
        for (int i = 0; i < 200; i++) {
            collect(script.garbage("a", 80 * MIB), YOUNG, 0, 0);
        }
        assertThat(drift(script, Drift.Quantity.SURVIVED).orElseThrow().realBytes())
                .isZero();
    }

    @Test
    void historyIsBoundedAndReachesBackToTheStart() {
        ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);
        IntStream.range(0, 20_000).forEach(i -> script.tick());

        List<HistoryPoint> points = script.analysis().history();

        assertThat(points).hasSizeBetween(700, 1200);
        assertThat(points.get(0).atMillis()).isEqualTo(500);
        for (int i = 1; i < points.size(); i++) {
            assertThat(points.get(i).atMillis() - points.get(i - 1).atMillis()).isBetween(500L, 100_000L);
        }
    }
}
