package io.shadowheap.agent.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.shadowheap.agent.page.Browser;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Needs;
import io.shadowheap.simulator.scenario.Bundled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command. */
class SimulateIT {
    private static final String MARKUP = "</script><img src=x>";

    @TempDir
    Path directory;

    @Test
    void aloneItListsTheScenarios() throws IOException {
        assertThat(simulate()).containsSubsequence(Bundled.NAMES);
    }

    @Test
    void jsonHasTheNamesThatScriptsUse() throws IOException {
        JsonObject story = JsonParser.parseString(
                        simulate("ageing", "--format", "json", "--", "-XX:MaxTenuringThreshold=1"))
                .getAsJsonObject();
        JsonObject second = story.getAsJsonArray("collections").get(1).getAsJsonObject();

        assertThat(story.get("outcome").getAsString()).isEqualTo("completed");
        assertThat(Stream.of("kind", "promotedBytes", "edenBytes", "survivorBytes", "oldBytes"))
                .extracting(name -> second.get(name).getAsString())
                .containsExactly("young", "262144", "0", "131072", "262144");
    }

    @Test
    void textSaysWhatHappenedToWhomAndKeepsNamesHarmless() throws IOException {
        Path file = write("steps: [allocate: {name: \"big\\e[2J\", size: 3m}, gc: young, allocate: {size: 1g}]");

        assertThat(simulate(file.toString()))
                .containsPattern("big\\\\u001b\\[2J +1 object +3.00 MiB +promoted at age 0: no room")
                .contains("GC 1: young", "OutOfMemoryError: Java heap space")
                .doesNotContain("\u001b");
    }

    @Test
    void verifyPrintsBothSides() throws IOException {
        assertThat(simulate("overflow", "--verify", "--java", Needs.jdk(25).toString()))
                .containsPattern("young +0 +1000 +\\d+ +\\| +young +0 +1000")
                .contains("JDK 25", "Match: the same 3 collections");
    }

    @Test
    void aMistakeIsOneLineAndExitCode2() throws IOException {
        Path file = write("steps:\n  - gc: young\n  - alocate: {size: 1k}\n");

        assertThat(refusal(file.toString()))
                .startsWith("shadowheap: " + file + ":3: ")
                .endsWith("did you mean allocate?");
        assertThat(refusal("aging")).endsWith("did you mean ageing?");
        assertThat(refusal("cms", "--verify", "--java", Needs.jdk(17).toString()))
                .contains("has no CMS");
    }

    @Test
    void thePageStepsAndPlays() throws IOException {
        Path scenario = write(Bundled.source("dynamic-age").replace("name: first", "name: '" + MARKUP + "'"));
        Path page =
                Files.writeString(directory.resolve("page.html"), simulate(scenario.toString(), "--format", "html"));
        try (Browser browser = new Browser()) {
            browser.open(page.toUri());
            assertThat(browser.text("#lesson")).contains("The dynamic age rule", "HotSpot sums");
            assertThat(browser.text("#place")).isEqualTo("0 of 7");

            browser.find("#next").click();
            browser.find("#next").click();
            assertThat(browser.text("#now")).contains("GC 1: young", MARKUP, "now age 1");
            assertThat(browser.text("[data-space=survivor] .shadow")).isEqualTo("200 KiB");
            browser.find("#back").click();
            assertThat(browser.text("[data-space=survivor] .shadow")).isEqualTo("0 B");

            browser.find("#steps button[value='5']").click();
            browser.find("#play").click();
            Browser.eventually(() -> assertThat(browser.text("#summary")).contains("promoted 200 KiB"));
            assertThat(browser.text(".flow")).contains("promoted: lowered threshold");
            assertThat(browser.text("#play")).isEqualTo("Play");

            browser.find("#views a[href='#2']").click();
            Browser.eventually(() -> assertThat(browser.text("#setting")).contains("No JVM follows"));
            browser.setWidth(380);
            Browser.eventually(() -> assertThat(browser.script("return document.documentElement.scrollWidth <= 380"))
                    .isEqualTo(true));
            assertThat(browser.script("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
            assertThat(browser.console()).isEmpty();
        }
    }

    private Path write(String yaml) throws IOException {
        return Files.writeString(directory.resolve("mine.yaml"), yaml);
    }

    private static String simulate(String... arguments) throws IOException {
        try (Child child = start(arguments)) {
            assertThat(child.exitCode()).as("%s", child).isZero();
            return child.stdout();
        }
    }

    private static String refusal(String... arguments) throws IOException {
        try (Child child = start(arguments)) {
            assertThat(child.exitCode()).as("%s", child).isEqualTo(2);
            assertThat(child.stdout()).isEmpty();
            assertThat(child.stderrLines()).hasSize(1);
            return child.stderrLines().get(0);
        }
    }

    private static Child start(String... arguments) {
        return Fork.java()
                .shadowheap(Stream.concat(Stream.of("simulate"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
