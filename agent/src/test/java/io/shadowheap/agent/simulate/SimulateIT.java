package io.shadowheap.agent.simulate;

import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.shadowheap.agent.page.Browser;
import io.shadowheap.agent.testing.CommandRun;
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
        assertThat(simulate().text()).containsSubsequence(Bundled.NAMES);
    }

    @Test
    void jsonHasTheNamesThatScriptsUse() throws IOException {
        JsonObject story = simulate("ageing", "--format", "json", "--", "-XX:MaxTenuringThreshold=1")
                .json();
        JsonObject second = story.getAsJsonArray("collections").get(1).getAsJsonObject();

        assertThat(story.get("outcome").getAsString()).isEqualTo("completed");
        assertThat(Stream.of("kind", "promotedBytes", "edenBytes", "survivorBytes", "oldBytes"))
                .extracting(name -> second.get(name).getAsString())
                .containsExactly("young", "262144", "0", "131072", "262144");
    }

    @Test
    void textSaysWhatHappenedToWhomAndKeepsNamesHarmless() throws IOException {
        Path file = write("steps: [allocate: {name: \"big\\e[2J\", size: 3m}, gc: young, allocate: {size: 1g}]");

        assertThat(simulate(file).text())
                .containsPattern("big\\\\u001b\\[2J +1 object +3.00 MiB +promoted at age 0: no room")
                .contains("GC 1: young", "OutOfMemoryError: Java heap space")
                .doesNotContain("\u001b");
    }

    @Test
    void verifyPrintsBothSides() throws IOException {
        assertThat(simulate("overflow", "--verify", "--java", Needs.jdk(25)).text())
                .containsPattern("young +0 +1000 +\\d+ +\\| +young +0 +1000")
                .contains("JDK 25", "Match: the same 3 collections");
    }

    @Test
    void aMistakeIsOneLineAndExitCode2() throws IOException {
        Path file = write("steps:\n  - gc: young\n  - alocate: {size: 1k}\n");

        assertThat(simulate(file).assertRefused(2, "alocate"))
                .startsWith("shadowheap: " + file + ":3: ")
                .endsWith("did you mean allocate?");
        assertThat(simulate("aging").assertRefused(2, "aging")).endsWith("did you mean ageing?");
        simulate("cms", "--verify", "--java", Needs.jdk(17)).assertRefused(2, "has no CMS");
    }

    @Test
    void thePageStepsAndPlays() throws IOException {
        Path scenario = write(Bundled.source("dynamic-age").replace("name: first", "name: '" + MARKUP + "'"));
        Path page = Files.writeString(
                directory.resolve("page.html"),
                simulate(scenario, "--format", "html").text());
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
            eventually(() -> assertThat(browser.text("#summary")).contains("promoted 200 KiB"));
            assertThat(browser.text(".flow")).contains("promoted: lowered threshold");
            assertThat(browser.text("#play")).isEqualTo("Play");

            browser.find("#views a[href='#2']").click();
            eventually(() -> assertThat(browser.text("#setting")).contains("No JVM follows"));
            browser.assertFitsAPhone();
            assertThat(browser.resources()).isEmpty();
            assertThat(browser.console()).isEmpty();
        }
    }

    private Path write(String yaml) throws IOException {
        return Files.writeString(directory.resolve("mine.yaml"), yaml);
    }

    private static CommandRun simulate(Object... arguments) {
        return CommandRun.shadowheap(
                Stream.concat(Stream.of("simulate"), Stream.of(arguments)).toArray());
    }
}
