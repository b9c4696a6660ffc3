package io.shadowheap.agent.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.simulator.profile.Leaks;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextReportTest {
    private final FixedView view = new FixedView();

    private String report() {
        return TextReport.of(
                view.profile(), List.of(), view.profile().measures().get(0), 2);
    }

    @Test
    void eachQuantityHasItsShadowItsRealFigureAndAVerdict() {
        assertThat(report())
                .containsPattern("allocated +1000 B +1010 B +\\+50.0% +DRIFTING\n")
                .containsPattern("survived +32 B +42 B +-\n");
    }

    @Test
    void aFigureThatG1UnderstatesSaysSo() {
        assertThat(report()).containsPattern("promoted +33 B +at least 43 B").contains("understated: in 4 of");
    }

    @Test
    void withNoMirrorNothingIsSaidToBePromoted() {
        view.collector = Collector.ZGC;

        assertThat(report())
                .contains("no mirror under ZGC", "Top sites by live bytes")
                .containsPattern("60 B +900 B +com.shop.Cart.add:42")
                .doesNotContain("survived", "promoted", "70 B");
    }

    @Test
    void eachTableRanksByItsOwnMeasure() {
        view.sites = List.of(
                new SiteFigures("cache", "A", 10, 0, 9, 0),
                new SiteFigures("queue", "B", 20, 0, 8, 0),
                new SiteFigures("garbage", "C", 900, 0, 1, 0));

        assertThat(report().lines()
                        .filter(line -> line.matches(".* B .* [ABC]"))
                        .map(line -> line.split(" +")[9]))
                .containsExactly("cache", "queue", "garbage", "queue");
    }

    @Test
    void aLeakIsTheFirstFinding() {
        Leaks.Suspect suspect = new Leaks.Suspect(
                "com.shop.Log.add:7",
                "com.shop.Entry",
                5000,
                2048,
                256,
                600,
                9,
                List.of("com.shop.Log.add:7"),
                List.of());
        view.leaks = new Leaks(9, List.of(suspect), 600L);
        assertThat(report())
                .contains("Findings\n  - Log.add:7 (Entry) looks like a leak: it grows by 2.00 KiB/s, which fills the"
                        + " heap in 10 min.\n  - 100% of promotion is early")
                .contains("2.00 KiB/s +-25% over 9 old collections", "at com.shop.Log.add:7");
    }

    @Test
    void noLeakIsNotTheSameAsTooLittleEvidence() {
        view.leaks = new Leaks(7, List.of(), null);
        assertThat(report()).contains("Not enough evidence on leaks").doesNotContain("No leak");
        view.leaks = new Leaks(8, List.of(), null);
        assertThat(report()).contains("No leak shows").doesNotContain("Not enough");
    }

    @Test
    void aNameCannotDriveTheTerminal() {
        String rightToLeft = Character.toString(0x202e);
        view.sites = List.of(new SiteFigures("a\033[2J\n\233$1", "é" + rightToLeft, 1, 1, 1, 1));

        assertThat(report()).contains("a\\u001b[2J\\u000a\\u009b$1  é\\u202e\n");
    }
}
