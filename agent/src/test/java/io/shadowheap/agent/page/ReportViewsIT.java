package io.shadowheap.agent.page;

import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.offline.SinglePage;
import io.shadowheap.agent.report.Habits;
import io.shadowheap.agent.report.JsonReport;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.simulator.profile.Nepotism;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class ReportViewsIT {
    private static final String DETAIL = ".flame-detail";
    private static final String FIRST_ROW = ".blame tbody tr:first-child";

    @Test
    void theLiveViewsAndTheSavedReportNameThePromoterAndTheLeak(@TempDir Path directory) throws IOException {
        Path saved = directory.resolve("report.html");
        try (Browser browser = new Browser()) {
            try (Child host = Habits.start("capture=jvm," + Habits.SAMPLING, "Serial")) {
                Habits.awaitEnd(host);
                browser.open(host.url());
                eventually(() -> assertThat(browser.text("#leak-alarm")).contains("Habits.leak:", "looks like a leak"));
                browser.find("#leak-alarm a").sendKeys(Keys.ENTER);
                eventually(() -> theLeakIsShown(browser));
                browser.find("a[href='#lifetimes']").sendKeys(Keys.ENTER);
                eventually(() -> theHypothesesAreShown(browser));
                browser.find("a[href='#promotion']").sendKeys(Keys.ENTER);
                eventually(() -> assertThat(browser.text(FIRST_ROW)).contains("Habits.cache:", "±"));
                theFlameGraphWorksByKeyboard(browser);
                assertThat(browser.console()).isEmpty();
                Files.writeString(
                        saved,
                        shadowheap("report", host.url(), "--format", "html").text());
            }

            browser.open(saved.toUri());
            theLeakIsShown(browser);
            theHypothesesAreShown(browser);
            assertThat(browser.text(".findings li:first-child")).contains("Habits.leak:", "looks like a leak");
            theFlameGraphWorksByKeyboard(browser);
            browser.assertFitsAPhone();
            assertThat(browser.resources()).isEmpty();
            assertThat(browser.console()).isEmpty();

            namesStayText(browser, saved);
        }
    }

    private static void theLeakIsShown(Browser browser) {
        assertThat(browser.texts(".suspect h3")).singleElement().asString().contains("Habits.leak:");
        assertThat(browser.text(".suspect")).contains("Fills the heap in", "Habits.main:");
    }

    private static void theHypothesesAreShown(Browser browser) {
        assertThat(browser.text("#weak-tile")).contains("Holds").containsPattern("9\\d\\.\\d% of the bytes");
        assertThat(browser.text("#strong-tile")).contains("Survival rises");
        assertThat(browser.text("#third-tile")).contains("old objects seldom keep young ones alive");
    }

    private static void theFlameGraphWorksByKeyboard(Browser browser) {
        WebElement flame = browser.find(".flame");
        flame.sendKeys(Keys.DOWN, Keys.DOWN);
        assertThat(browser.text(DETAIL)).contains("promoted", "Habits.cache:");
        assertThat(browser.text(".flame")).contains("Habits.leak:");

        flame.sendKeys(Keys.ENTER);
        assertThat(browser.texts(".flame div")).hasSize(4).endsWith("byte[]");
        flame.sendKeys(Keys.ESCAPE, Keys.RIGHT);
        assertThat(browser.text(DETAIL)).doesNotContain("Habits.cache:");

        browser.find("input[value=promoted]").sendKeys(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
        assertThat(browser.text(FIRST_ROW)).contains("Habits.render:");
        browser.find("#flame-card input[type=search]").sendKeys("RENDER");
        assertThat(browser.texts(".flame .match")).singleElement().asString().startsWith("Habits.render:");
        assertThat(browser.text(".flame-remark")).containsPattern("allocated, [89]\\d(\\.\\d)?% of all");
        assertThat(browser.texts(".blame tbody tr")).allMatch(row -> row.contains("render"));
    }

    private static void namesStayText(Browser browser, Path file) throws IOException {
        String name = "</script><!--$1" + MarkupHost.MARKUP;
        FixedView view = new FixedView();
        view.sites = List.of(new SiteFigures(name, name, 9, 8, 7, 6));
        Nepotism.Share held = new Nepotism.Share(name, name, 1000, 600, 30);
        view.nepotism = new Nepotism(12, held, List.of(held));
        Files.writeString(file, SinglePage.of("report", JsonReport.of(view.profile(), List.of(name))));
        browser.open(file.toUri());
        assertThat(browser.texts(".blame .name")).containsExactly(name, name);
        assertThat(browser.texts(".nepotism td")).containsExactly(name, name, "600 B ±10%", "60%");
        assertThat(browser.text("#leaks-card")).contains("Not enough evidence", "0 of 8");
        assertThat(browser.script("return document.querySelectorAll('main img').length"))
                .isEqualTo(0L);
        assertThat(browser.console()).isEmpty();
    }
}
