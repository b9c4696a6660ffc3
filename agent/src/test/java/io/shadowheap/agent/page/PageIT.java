package io.shadowheap.agent.page;

import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.simulator.rules.Sizes;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.openqa.selenium.Keys;

class PageIT {
    private static final String VERDICT = "#verdict-tile .value";
    private static final String FIRST_SITE = ".sites tbody tr:first-child td:first-child";

    private Browser browser;

    @BeforeEach
    void startBrowser() {
        browser = new Browser();
    }

    @AfterEach
    void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void theDemoShowsTheFiguresOfItsMetricsAndTheyMove() throws IOException {
        try (Child demo = Fork.java().shadowheap("demo", "--port", "0")) {
            browser.open(demo.url());
            eventually(() -> assertThat(browser.text("#blame-tile")).contains("Fills old", "SessionCache.open:"));
            assertThat(browser.text(".regions")).contains("128 regions of 1 MiB");

            List<String> figures = awaitFiguresOfMetrics(demo);
            eventually(() -> assertThat(figures()).isNotEqualTo(figures));
            awaitFiguresOfMetrics(demo);

            sitesSortAndSearchByKeyboard();
            aTermExplainsItselfOnFocus();
            nothingSticksOutOfAPhone();
            otherFlagsAreTriedOnTheSameWork(demo);
            theOtherAreasAreThoseOfTheMetrics(demo);
            assertThat(browser.console()).isEmpty();
            assertThat(browser.resources())
                    .isNotEmpty()
                    .allMatch(url -> url.startsWith(demo.url().toString()));
        }
    }

    @Test
    void aHeapIsClearFromBeforeItsFirstCollectionUntilAfterItsJvmHasGone() throws IOException {
        try (Child host =
                markupHost(17, "sites", "-XX:+UseSerialGC", "-Xmn400m", "-Xmx500m", "-XX:MetaspaceSize=200m")) {
            browser.open(host.url());
            eventually(() -> assertThat(browser.text(VERDICT)).isEqualTo("Too early to say"));
            assertThat(browser.text(".heap-picture")).contains("No collection yet", "before the agent");
            assertThat(browser.texts("#leak-alarm")).isEmpty();
            assertThat(browser.texts("[data-tank] .tank-name")).containsExactly("Eden", "S0", "S1", "Old*");

            host.send("go").awaitOutput("kept");
            eventually(() -> assertThat(browser.text(".flow")).contains("collection no. 1", "died", "copied to S1"));
            markupStaysText();
            predictionsAreAskedAnewOfAnotherJvm();
            assertThat(browser.console()).isEmpty();

            assertThat(host.exitCode()).isZero();
            eventually(() -> assertThat(browser.text("#banners")).contains("The JVM has gone", "last figures"));
            assertThat(browser.text(".flow")).contains("died");
        }
    }

    @Test
    void aCollectorWithNoMirrorShowsOnlyWhatIsTrueThere() throws IOException {
        try (Child host = markupHost(25, "jvm", "-XX:+UseZGC", "-Xmx256m")) {
            browser.open(host.url());
            eventually(() -> assertThat(browser.text(VERDICT)).isEqualTo("No mirror"));
            host.send("go").awaitOutput("kept");
            markupStaysText();

            assertThat(browser.text(VERDICT)).isEqualTo("No mirror");
            assertThat(browser.text("#heap-card")).contains("no mirror under ZGC");
            assertThat(browser.texts(".sites th")).containsExactly("Site", "Class", "Live", "Allocated");
            assertThat(browser.texts(".heap-picture, #ages-card, #tenured-card, #promoted-tile"))
                    .isEmpty();
            eventually(() -> {
                browser.find("a[href='#whatif']").click();
                assertThat(browser.text("#view .nothing")).contains("Predictions need a mirror");
            });
            assertThat(browser.console()).isEmpty();
        }
    }

    private static Child markupHost(int release, String capture, String... flags) {
        return Fork.onJdk(release)
                .agent("port=0,capture=" + capture)
                .flags(flags)
                .classPath(ClassWriter.class)
                .start(MarkupHost.class);
    }

    /** These change only at a collection, so the page and a scrape agree for most of the time between two. */
    private List<String> awaitFiguresOfMetrics(Child jvm) {
        URI url = jvm.url();
        eventually(() -> {
            Scrape scrape = Scrape.of(url);
            assertThat(figures())
                    .containsExactly(
                            size(scrape, "space_used_bytes", "heap=shadow", "space=survivor"),
                            size(scrape, "space_used_bytes", "heap=real", "space=survivor"),
                            size(scrape, "space_used_bytes", "heap=shadow", "space=old"),
                            size(scrape, "space_used_bytes", "heap=real", "space=old"),
                            "Threshold " + (long) scrape.sum("shadowheap_tenuring_threshold", "heap=shadow"),
                            size(scrape, "survived_bytes_total", "heap=shadow"),
                            size(scrape, "survived_bytes_total", "heap=real"),
                            size(scrape, "promoted_bytes_total", "heap=shadow"),
                            size(scrape, "promoted_bytes_total", "heap=real"),
                            "" + (long) scrape.sum("shadowheap_collections_total", "heap=real", "kind=young"));
        });
        return figures();
    }

    private List<String> figures() {
        return browser.texts(":is([data-space=survivor], [data-space=old]) :is(.shadow, .real), #threshold,"
                + " :is([data-compared=survived], [data-compared=promoted]) b, [data-kind=young] b");
    }

    private static String size(Scrape scrape, String name, String... labels) {
        return Sizes.readable(scrape.sum("shadowheap_" + name, labels));
    }

    private void sitesSortAndSearchByKeyboard() {
        eventually(() -> assertThat(browser.text(FIRST_SITE)).contains("SessionCache.open"));
        browser.find("#sites-card input").sendKeys("demo BYTE[]");
        browser.find("button[value=allocatedBytes]").sendKeys(Keys.ENTER);
        eventually(() -> assertThat(browser.text(FIRST_SITE)).contains("PageRenderer.render"));
        assertThat(browser.texts(".sites tbody tr")).allMatch(row -> row.contains("demo") && row.contains("byte[]"));

        browser.find("#sites-card input").sendKeys(" nowhere");
        assertThat(browser.text("#sites-card footer")).contains("0 of 0 that match");
    }

    private void aTermExplainsItselfOnFocus() {
        browser.script("document.querySelector('[data-space=eden] .term').focus()");
        assertThat(browser.text(".tooltip")).startsWith("Where objects are born.");
    }

    private void nothingSticksOutOfAPhone() {
        browser.find("[data-space=eden] .term").sendKeys(Keys.ESCAPE);
        browser.assertFitsAPhone();
    }

    private void otherFlagsAreTriedOnTheSameWork(Child jvm) throws IOException {
        browser.find("a[href='#whatif']").sendKeys(Keys.ENTER);
        eventually(() -> assertThat(browser.text("#forecast-card .flags")).contains("-Xmn32m"));

        browser.find("#young-slider").sendKeys(Keys.ARROW_LEFT, Keys.HOME);

        eventually(() -> {
            assertThat(browser.text("#forecast-card .flags")).contains("-Xmn2m");
            JsonObject answer = JsonParser.parseString(
                            RawHttp.bodyOf(RawHttp.get(jvm.url(), "/api/whatif?steady=true&flags=-Xmn2m")))
                    .getAsJsonObject()
                    .getAsJsonObject("answer");
            JsonObject promoted = answer.getAsJsonObject("prediction").getAsJsonObject("promotedBytes");
            assertThat(browser.texts("[data-figure=promotedBytes] .number"))
                    .containsExactly(
                            size(answer.getAsJsonObject("today"), "promotedBytes"),
                            size(promoted, "estimate"),
                            size(promoted, "low") + " to " + size(promoted, "high"));
            List<String> collections = browser.texts("[data-figure=youngCollections] :is(.today, .estimate)");
            assertThat(Long.parseLong(collections.get(1).replace(",", "")))
                    .isGreaterThan(3 * Long.parseLong(collections.get(0)));
            assertThat(browser.text("#curves-card [aria-busy=false] [data-curve=promotedBytes]"))
                    .contains(size(promoted, "estimate") + " with 2 MiB");
        });
        assertThat(browser.text("#forecast-card")).contains("capture=jvm would narrow them");
        browser.assertFitsAPhone();
        browser.find("#collector-choice").sendKeys("Serial");
        eventually(() -> assertThat(browser.text("#forecast-card .flags")).contains("-XX:+UseSerialGC", "-Xmn2m"));
        assertThat(RawHttp.get(jvm.url(), "/api/whatif?steady=true&flags=-Xmn8m+-XX:+UseParallelGC"))
                .contains("-Xmn8m", "-XX:+UseParallelGC");

        browser.find("#advice-card button").sendKeys(Keys.ENTER);
        eventually(() -> assertThat(browser.text("#advice-card")).containsAnyOf("Append to today's", "worth changing"));
        assertThat(browser.find("#flag-line").getDomProperty("value")).isEqualTo(browser.text("#advice-card .flags"));

        assertThat(browser.console()).isEmpty();
        browser.find("#flag-line").sendKeys(" -XX:SurviverRatio=4", Keys.ENTER);
        eventually(() -> assertThat(browser.text("#flags-card .alarm")).contains("SurviverRatio", "SurvivorRatio"));
        browser.find("#flags-card button").sendKeys(Keys.ENTER);
        eventually(() -> assertThat(browser.texts("#flags-card .alarm")).isEmpty());
        assertThat(browser.console()).isNotEmpty().allMatch(line -> line.contains("status of 400"));
    }

    private static String size(JsonObject figures, String name) {
        return Sizes.readable(figures.get(name).getAsDouble());
    }

    private void theOtherAreasAreThoseOfTheMetrics(Child jvm) {
        browser.find("a[href='#jvm']").sendKeys(Keys.ENTER);
        eventually(() -> assertThat(browser.text("#metaspace-tile .value"))
                .isEqualTo(Sizes.readable(jvm.scrape().sum("jvm_memory_used_bytes", "id=Metaspace"))));
        assertThat(browser.texts("#areas-card .tile")).hasSize(4);
        eventually(() -> assertThat(browser.text("#capture-tile")).contains("classes have hooks"));
    }

    /** The view alone is shown a long run twice, and then a short one that started later. */
    private void predictionsAreAskedAnewOfAnotherJvm() {
        assertThat(browser.script("""
                return (async () => {
                  const { whatIfView } = await import("/assets/whatif-view.js");
                  let questions = 0;
                  const view = whatIfView({ ask: async () => { throw ++questions; } });
                  for (const [startedEpochMillis, young] of [[1, 100], [1, 101], [2, 3]]) {
                    const subject = { startedEpochMillis, flags: {} };
                    view.show({ snapshot: { subject, shadow: {}, real: { collections: { young } } } });
                    await new Promise((resolve) => setTimeout(resolve));
                  }
                  return questions;
                })()""")).isEqualTo(2L);
    }

    private void markupStaysText() {
        String name = MarkupHost.class.getPackageName() + "." + MarkupHost.MARKUP;
        eventually(() -> {
            assertThat(browser.texts(".sites td:first-child")).anyMatch(site -> site.startsWith(name + ".get"));
            assertThat(browser.texts(".sites td:nth-child(2)")).contains(name);
        });
        assertThat(browser.script("return document.querySelectorAll('main img').length"))
                .isEqualTo(0L);
    }
}
