package io.shadowheap.agent.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.shadowheap.agent.testing.Needs;
import io.shadowheap.simulator.scenario.Bundled;
import io.shadowheap.simulator.scenario.Run;
import io.shadowheap.simulator.scenario.Scenario;
import io.shadowheap.simulator.story.Gc;
import io.shadowheap.simulator.textbook.Simulation;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays scenarios on real JVMs. */
class VerifierIT {
    private static final Set<String> UNPLAYABLE = Set.of(
            "One age alone, as often taught",
            "One space",
            "PermGen, on JDK 7",
            "Metaspace, with a limit",
            "Metaspace, without");

    static Stream<Arguments> bundled() {
        return Bundled.NAMES.stream()
                .flatMap(name ->
                        (name.equals("cms") ? Stream.of(11) : Stream.of(17, 25)).map(jdk -> arguments(name, jdk)));
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void aBundledScenarioMatches(String name, int release) throws Exception {
        for (Run run : Bundled.scenario(name).runs()) {
            Verdict verdict = Verifier.verify(run, jdk(release));

            assertThat(verdict.result())
                    .as("%s", verdict)
                    .isEqualTo(UNPLAYABLE.contains(run.label()) ? Verdict.Result.UNCHECKED : Verdict.Result.MATCHES);
            if (verdict.realCompleted() != null) {
                // The JVM's own objects do not change the story that a learner reads.
                assertThat(verdict.collections().stream()
                                .map(pair -> pair.real().kind()))
                        .containsExactlyElementsOf(Simulation.of(run).collections().stream()
                                .map(Gc::kind)
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 17, 25})
    void aCrowdedHeapMatchesToItsEnd(int release) throws Exception {
        Verdict verdict = verify("""
                flags: -Xmx24m -Xmn10m -XX:SurvivorRatio=4
                steps:
                  - allocate: {name: holder, size: 40k}
                  - gc: full
                  - allocate: {name: held, size: 90k, count: 12}
                  - link: {from: holder, to: held}
                  - drop: held
                  - mix: {total: 30m, of: [{size: 700, count: 9}, {size: 3k, lifetime: 9m, thread: other}]}
                  - allocate: {name: large, size: 7m}
                  - allocate: {name: leak, size: 333k, count: 60}
                """, release);

        assertThat(verdict.result()).as("%s", verdict).isEqualTo(Verdict.Result.MATCHES);
        assertThat(verdict.realCompleted()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 17, 25})
    void parallelAgesAndPromotesAsModelled(int release) throws Exception {
        Verdict verdict = Verifier.verify(
                Bundled.scenario("ageing", "-XX:+UseParallelGC").runs().get(0), jdk(release));

        assertThat(verdict.result()).as("%s", verdict).isEqualTo(Verdict.Result.MATCHES);
        assertThat(verdict.collections()).hasSize(5);
    }

    @Test
    void aModelOfTheWrongReleaseIsCaught() throws Exception {
        Run run = Scenario.parse("{flags: -Xmx20m -Xmn10m, steps: [allocate: {size: 30m}]}")
                .runs()
                .get(0);

        assertThat(Verifier.verify(run, jdk(25)).result()).isEqualTo(Verdict.Result.MATCHES);
        assertThat(Verifier.verify(run, new Jdk(jdk(25).java(), 17)).result()).isEqualTo(Verdict.Result.DIFFERS);
    }

    private static Verdict verify(String yaml, int release) throws Exception {
        return Verifier.verify(Scenario.parse(yaml).runs().get(0), jdk(release));
    }

    private static Jdk jdk(int release) {
        return new Jdk(Needs.jdk(release).resolve("bin/java"), release);
    }
}
