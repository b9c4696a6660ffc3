package io.shadowheap.simulator.profile;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.simulator.analysis.ScriptedTrace;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.trace.Frame;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProfileTest {
    private final ScriptedTrace script = new ScriptedTrace(Collector.SERIAL);

    private static SiteProfile site(ScriptedTrace script, String name) {
        return script.tick().analysis().profile().sites().stream()
                .filter(site -> site.site().equals("app." + name + ":1"))
                .findFirst()
                .orElseThrow();
    }

    /** Of 2 MiB that live for ever, 16 KiB at a time is sampled by chance. */
    @Test
    void twoStandardErrorsCoverTheTruthNineteenTimesInTwenty() {
        Random random = new Random(1);
        Amounts truth = new Amounts(2 * MIB, 15 * 2 * MIB, 2 * MIB, 2 * MIB);
        Map<Measure, Integer> covered = new EnumMap<>(Measure.class);
        for (int run = 0; run < 300; run++) {
            ScriptedTrace sampled = new ScriptedTrace(Collector.SERIAL);
            for (int object = 0; object < 2 * MIB / 64; object++) {
                if (random.nextInt(256) == 0) {
                    sampled.keep("kept", 256 * 64);
                }
            }
            Estimates figures = site(sampled.young(16), "kept").figures();
            for (Measure measure : Measure.values()) {
                long miss = Math.abs(figures.bytes().get(measure) - truth.get(measure));
                covered.merge(measure, miss <= 2 * figures.standardError().get(measure) ? 1 : 0, Integer::sum);
            }
        }
        assertThat(covered.values())
                .hasSize(4)
                .allSatisfy(runs -> assertThat(runs).isBetween(273, 296));
    }

    @Test
    void countingOffAClassAddsErrorOnlyAsFarAsOthersShareIt() {
        IntStream.range(0, 96).forEach(i -> script.garbage("busy", MIB));
        script.garbage("densely sampled", 64);
        assertThat(site(script, "busy").figures().standardError().allocatedBytes())
                .isCloseTo(4 * MIB, withinPercentage(1));

        script.garbage("neighbour", 96 * MIB);
        assertThat(site(script, "busy").figures().standardError().allocatedBytes())
                .isCloseTo(8 * MIB, withinPercentage(1));
    }

    @Test
    void aMarkingCycleIsNoStepOnTheCurve() {
        ScriptedTrace g1 = new ScriptedTrace(Collector.G1);
        long diesSecond = g1.keep("a", 3 * MIB);
        g1.keep("a", MIB);
        g1.young().collect(CollectionKind.OLD).drop(diesSecond).young(2);
        assertThat(site(g1, "a").survival())
                .extracting(AgeStep::age, AgeStep::rate)
                .containsExactly(tuple(1, 1.0), tuple(2, 0.25), tuple(3, 1.0));
    }

    @Test
    void anObjectThatStandsOnlyForItselfHasNoError() {
        script.large("buffer", 90 * MIB, true);
        SiteProfile site = site(script, "buffer");
        assertThat(site.figures().standardError()).isEqualTo(Amounts.NONE);
        assertThat(site.tenuredBytes()).isEqualTo(Map.of(TenureReason.LARGE, 90 * MIB));
    }

    @Test
    void theCurveGivesTheShareThatSurvivesEachCollection() {
        script.garbage("a", 4 * MIB);
        long diesSecond = script.keep("a", 3 * MIB);
        script.keep("a", MIB);
        script.young().drop(diesSecond).young(2);
        assertThat(site(script, "a").survival())
                .extracting(AgeStep::age, AgeStep::rate, AgeStep::remaining)
                .containsExactly(tuple(1, 0.5, 0.5), tuple(2, 0.25, 0.125), tuple(3, 1.0, 0.125));
    }

    @Test
    void promotedBytesDoNotPassForSurvivors() {
        script.keep("a", 40 * MIB);
        SiteProfile site = site(script.young(6), "a");
        assertThat(site.tenuredBytes())
                .isEqualTo(Map.of(TenureReason.OVERFLOW, 30 * MIB, TenureReason.DYNAMIC_AGE, 10 * MIB));
        assertThat(site.survival()).extracting(AgeStep::age).containsExactly(1, 2);
    }

    @Test
    void cuttingAProfileDownKeepsItsTotalsAndEachMeasuresLeader() {
        IntStream.rangeClosed(1, 100).forEach(i -> script.garbage("garbage" + i, i * 1000L));
        script.keep("kept", 640);
        Profile whole = script.young(16).analysis().profile();
        Profile cut = Leaders.of(whole, 8, 4);

        assertThat(cut.stacks())
                .extracting(row -> cut.tree().frames(row.stack()).stream()
                        .map(Frame::method)
                        .toList())
                .containsExactly(List.of("kept"), List.of("garbage100"), List.of());
        assertThat(List.of(cut.sites(), cut.classes(), cut.stacks(), whole.sites(), whole.stacks()))
                .extracting(rows -> Row.sum(rows).bytes())
                .containsOnly(new Amounts(5_050_640, 15 * 640, 640, 640));
    }
}
