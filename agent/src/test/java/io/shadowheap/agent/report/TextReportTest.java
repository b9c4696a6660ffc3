package io.shadowheap.agent.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextReportTest {
    private final FixedView view = new FixedView();

    private String report() {
        return TextReport.of(view.profile(), List.of(), view.profile().measures().get(0), 2);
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
                .containsPattern("- +900 B +60 B +com.shop.Cart.add:42")
                .doesNotContain("survived", "70 B");
    }

    @Test
    void eachTableRanksByItsOwnMeasure() {
        view.sites = List.of(
                new SiteFigures("cache", "A", 10, 0, 9, 0),
                new SiteFigures("queue", "B", 20, 0, 8, 0),
                new SiteFigures("garbage", "C", 900, 0, 1, 0));

        assertThat(report().lines().filter(line -> line.matches(".* [ABC]")).map(line -> line.split(" +")[7]))
                .containsExactly("cache", "queue", "garbage", "queue");
    }

    @Test
    void aNameCannotDriveTheTerminal() {
        String rightToLeft = Character.toString(0x202e);
        view.sites = List.of(new SiteFigures("a\033[2J\n\233$1", "é" + rightToLeft, 1, 1, 1, 1));

        assertThat(report()).contains("a\\u001b[2J\\u000a\\u009b$1  é\\u202e\n");
    }
}
