package io.shadowheap.simulator.textbook;

import static io.shadowheap.simulator.rules.CollectionKind.FULL;
import static io.shadowheap.simulator.rules.CollectionKind.MIXED;
import static io.shadowheap.simulator.rules.CollectionKind.OLD;
import static io.shadowheap.simulator.rules.CollectionKind.YOUNG;
import static io.shadowheap.simulator.rules.Sizes.KIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.scenario.Bundled;
import io.shadowheap.simulator.story.Fate;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.story.Moment;
import io.shadowheap.simulator.story.Move;
import io.shadowheap.simulator.story.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Each bundled scenario shows what its text says to watch for. */
class LessonsTest {
    @Test
    void layoutFollowsTheRatios() {
        assertThat(stories("layout"))
                .extracting(story -> story.start().capacity(), story -> story.count(YOUNG))
                .containsExactly(
                        tuple(new Spaces(8 * MIB, MIB, 20 * MIB), 1L),
                        tuple(new Spaces(12 * MIB, 1536 * KIB, 15 * MIB), 0L),
                        tuple(new Spaces(4 * MIB, 2 * MIB, 22 * MIB), 2L));
    }

    @Test
    void copyingSwapsTheSurvivors() {
        assertThat(collections(story("copying")))
                .extracting(
                        gc -> gc.heap().survivorIndex(), gc -> gc.heap().used().survivor())
                .containsExactly(tuple(1, 300 * KIB), tuple(0, 200 * KIB), tuple(1, 250 * KIB));
    }

    @Test
    void ageingPromotesAtTheFourthCollection() {
        assertThat(promoted(story("ageing"))).containsExactly(0L, 0L, 0L, 256 * KIB, 0L);
    }

    @Test
    void theTwoAgeRulesDiffer() {
        List<Story> stories = stories("dynamic-age");

        assertThat(promoted(stories.get(0))).containsExactly(0L, 0L, 0L, 200 * KIB);
        assertThat(promoted(stories.get(1))).containsExactly(0L, 0L, 0L, 0L);
    }

    @Test
    void overflowSplitsTheBatchAndKeepsTheNote() {
        Story story = story("overflow");

        assertThat(collections(story).get(0).moves())
                .extracting(Move::who, Move::objects, Move::fate)
                .containsExactly(
                        tuple("batch", 3L, Fate.COPIED),
                        tuple("note", 1L, Fate.COPIED),
                        tuple("batch", 5L, Fate.OVERFLOWED));
        assertThat(story.collections())
                .extracting(gc -> gc.after().old())
                .containsExactly(1500 * KIB, 1600 * KIB, 100 * KIB);
    }

    @Test
    void largeObjectsAreBornOld() {
        List<Story> stories = stories("large-objects");

        assertThat(who(stories.get(0), Fate.BORN_LARGE)).containsExactly("image", "video");
        assertThat(who(stories.get(1), Fate.BORN_LARGE)).containsExactly("video");
        assertThat(who(stories.get(1), Fate.OVERFLOWED)).containsExactly("image");
    }

    @Test
    void tlabsShrinkForAnIdleThread() {
        List<Story> stories = stories("tlabs");

        assertThat(reasons(stories.get(0)))
                .containsSubsequence("idle took 1 TLAB of about 164 KiB", "idle took 1 TLAB of about 53.")
                .containsPattern("uploader took .* put \\d\\d objects outside");
        assertThat(reasons(stories.get(1))).doesNotContain("TLAB");
    }

    @Test
    void theGuaranteeIsRiskedAndThenRefused() {
        List<Moment> collections = collections(story("guarantee"));

        assertThat(kinds(story("guarantee"))).containsExactly(YOUNG, YOUNG, FULL);
        assertThat(collections.get(1).reasons()).anyMatch(reason -> reason.contains("risks it"));
        assertThat(collections.get(2).reasons()).anyMatch(reason -> reason.contains("guarantee fails"));
    }

    @Test
    void cmsFragmentsAndFailsBothWays() {
        List<Story> stories = stories("cms");
        Gc failed = stories.get(0).collections().get(6);

        assertThat(kinds(stories.get(0))).endsWith(OLD, YOUNG, FULL);
        assertThat(failed.failed()).isTrue();
        assertThat(12 * MIB - failed.after().old()).isGreaterThan(3 * 1536 * KIB);
        assertThat(stories.get(1).collections()).last().extracting(Gc::cause).isEqualTo("concurrent mode failure");
        assertThat(stories).allMatch(story -> story.caveats().toString().contains("illustration"));
    }

    @Test
    void g1ReclaimsTheHumongousThenMarksAndMixes() {
        Story story = story("g1");

        assertThat(story.collections().get(0).flow().before().old()).isEqualTo(2 * MIB);
        assertThat(story.collections().get(0).after().old()).isZero();
        assertThat(kinds(story)).containsSequence(YOUNG, OLD, YOUNG, MIXED, MIXED);
        assertThat(story.collections())
                .filteredOn(gc -> gc.kind() == MIXED)
                .allMatch(gc -> gc.after().old() < gc.flow().before().old());
    }

    @Test
    void namesHasEveryKind() {
        assertThat(kinds(story("names"))).containsExactly(YOUNG, YOUNG, OLD, YOUNG, MIXED, FULL);
    }

    @Test
    void aDeadQueueGetsItsItemsPromoted() {
        Story story = story("cards");

        assertThat(promoted(story)).containsExactly(0L, 0L, 0L, 400 * KIB, 0L);
        assertThat(collections(story))
                .extracting(gc -> gc.reasons().toString().contains("Nepotism"))
                .containsExactly(false, false, true, true, false);
        assertThat(story.end().used().total()).isZero();
    }

    @Test
    void generationsSaveWork() {
        List<Story> stories = stories("generations");

        assertThat(stories.get(0).allocatedBytes()).isEqualTo(stories.get(1).allocatedBytes());
        assertThat(stories.get(1).tracedBytes())
                .isGreaterThan(3 * stories.get(0).tracedBytes());
    }

    @Test
    void whatStaysOnTheStackNeverReachesTheHeap() {
        assertThat(stories("escape-analysis"))
                .extracting(Story::stackBytes, Story::allocatedBytes, story -> story.count(YOUNG))
                .containsExactly(tuple(19_200_000L, 100 * KIB, 0L), tuple(0L, 19_200_000 + 100 * KIB, 2L));
    }

    @Test
    void eachAreaRunsOut() {
        assertThat(stories("out-of-memory"))
                .extracting(Story::error)
                .containsExactly("Java heap space", "PermGen space", "Metaspace", null);
    }

    @Test
    void theDocsLeadThroughEveryScenarioInOrder() throws IOException {
        assertThat(Files.readString(Path.of("../docs/textbook.md")))
                .containsSubsequence(
                        Bundled.NAMES.stream().map(name -> "simulate " + name).toList());
    }

    private static List<Story> stories(String name) {
        return Bundled.scenario(name).runs().stream().map(Simulation::of).toList();
    }

    private static Story story(String name) {
        return Simulation.of(Bundled.scenario(name));
    }

    private static List<Moment> collections(Story story) {
        return story.moments().stream().filter(moment -> moment.gc() != null).toList();
    }

    private static List<CollectionKind> kinds(Story story) {
        return story.collections().stream().map(Gc::kind).toList();
    }

    private static List<Long> promoted(Story story) {
        return story.collections().stream().map(Gc::promotedBytes).toList();
    }

    private static String reasons(Story story) {
        return story.moments().stream()
                .flatMap(moment -> moment.reasons().stream())
                .collect(Collectors.joining("\n"));
    }

    private static List<String> who(Story story, Fate fate) {
        return story.moments().stream()
                .flatMap(moment -> moment.moves().stream())
                .filter(move -> move.fate() == fate)
                .map(Move::who)
                .toList();
    }
}
