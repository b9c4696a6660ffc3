package io.shadowheap.agent.mirror;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MirrorIT {
    private static final String SESSIONS = "site=.*Churn\\.sessions:.*";
    private static final String KEEP = "site=.*Churn\\.keep:.*";

    private static Child run(Child host, String... steps) {
        for (String step : steps) {
            host.send(step);
        }
        return host.awaitOutput("done " + steps[steps.length - 1]);
    }

    private static double shadow(Scrape scrape, String name, String... filters) {
        return scrape.sum(
                "shadowheap_" + name,
                Stream.concat(Stream.of("heap=shadow"), Stream.of(filters)).toArray(String[]::new));
    }

    private static double real(Scrape scrape, String name) {
        return scrape.sum("shadowheap_" + name, "heap=real");
    }

    static Stream<Arguments> mirroredCollectors() {
        return Setup.eachWith("Serial", "Parallel", "G1");
    }

    @ParameterizedTest
    @MethodSource("mirroredCollectors")
    void theShadowAgreesWithTheJvmWhileSurvivorsOverflow(Setup setup, String collector) throws IOException {
        try (Child host = setup.java()
                .flags("-XX:+Use" + collector + "GC", "-Xmn20m", "-XX:-UseAdaptiveSizePolicy")
                // With this much room G1 never marks. Its mixed collections would hide promotion from JMX.
                .flags("-Xms600m", "-Xmx600m", "-XX:MetaspaceSize=128m")
                // So short a run needs dense samples, or chance decides the test. The benchmark has the default.
                .agent(setup.options(setup.capture.equals("jvm") ? "port=0,sample=8k" : "port=0,sample=16k"))
                // What is wasted in copy buffers counts in JMX. It grows with their size, and with several threads it
                // depends on how they are scheduled.
                .flags("-XX:ParallelGCThreads=1", "-XX:-ResizePLAB")
                .start(Churn.class)) {
            assertThat(real(host.scrape(), "promoted_bytes_total")).isNotNegative();
            run(host, "sessions").eventually(scrape -> {
                assertThat(shadow(scrape, "allocated_bytes_total"))
                        .isGreaterThan(600 * MIB)
                        .isCloseTo(real(scrape, "allocated_bytes_total"), withinPercentage(2))
                        .isCloseTo(scrape.sum("shadowheap_site_allocated_bytes_total"), withinPercentage(3));
                assertThat(shadow(scrape, "promoted_bytes_total"))
                        .isCloseTo(real(scrape, "promoted_bytes_total"), withinPercentage(10))
                        .isCloseTo(
                                shadow(scrape, "tenured_bytes_total", "reason=age|dynamic_age|overflow"), within(4.0));
                assertThat(shadow(scrape, "survived_bytes_total"))
                        .isCloseTo(real(scrape, "survived_bytes_total"), withinPercentage(15));
                assertThat(shadow(scrape, "tenured_bytes_total", "reason=overflow"))
                        .isGreaterThan(MIB);
                assertThat(shadow(scrape, "collections_total")).isEqualTo(real(scrape, "collections_total"));
                assertThat(scrape.sum("shadowheap_site_promoted_bytes_total", SESSIONS))
                        .isGreaterThan(0.8 * shadow(scrape, "promoted_bytes_total"));
                // With WeakReferences most of this garbage would look alive, and so seem promoted.
                assertThat(scrape.sum("shadowheap_site_promoted_bytes_total", "site=.*Churn\\.garbage:.*"))
                        .isLessThan(0.01 * 450 * MIB);
                assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", "site=shadowheap"))
                        .isPositive();
            });
            assertThat(host.exitCode()).isZero();
            assertThat(host.stderrLines()).hasSize(1);
        }
    }

    static Stream<Arguments> concurrentCollectors() {
        return Stream.of(
                        Setup.since(17, "-XX:+UseZGC"),
                        Setup.between(21, 21, "-XX:+UseZGC -XX:+ZGenerational"),
                        Setup.since(17, "-XX:+UseShenandoahGC"),
                        Setup.since(25, "-XX:+UseShenandoahGC -XX:ShenandoahGCMode=generational"))
                .flatMap(cases -> cases);
    }

    @ParameterizedTest
    @MethodSource("concurrentCollectors")
    void aConcurrentCollectorGetsSitesAndNoMirror(Setup setup, String flags) throws IOException {
        try (Child host = setup.java()
                .flags(flags.split(" "))
                .flags("-Xmx300m")
                .agent(setup.options("port=0,sample=16k"))
                .start(Churn.class)) {
            assertNoMirror(host, host.scrape());
            run(host, "keep", "garbage", "gc").eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_site_live_bytes", KEEP)).isCloseTo(20.0 * MIB, withinPercentage(25));
                assertThat(scrape.sum("shadowheap_site_live_bytes", "site=.*Churn\\.garbage:.*"))
                        .isLessThan(MIB);
                assertThat(scrape.sum("shadowheap_collections_total", "kind=old"))
                        .isBetween(2.0, 20.0);
                assertNoMirror(host, scrape);
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void underEpsilonAllThatWasAllocatedStays(Setup setup) throws IOException {
        try (Child host = setup.java()
                .flags("-XX:+UnlockExperimentalVMOptions", "-XX:+UseEpsilonGC", "-Xmx1g")
                .agent(setup.options("port=0,sample=16k"))
                .start(Churn.class)) {
            run(host, "keep").eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_site_live_bytes", KEEP)).isCloseTo(20.0 * MIB, withinPercentage(25));
                assertNoMirror(host, scrape);
            });
        }
    }

    private static void assertNoMirror(Child host, Scrape scrape) {
        assertThat(host.stderrLines()).singleElement().asString().contains("no mirror");
        assertThat(scrape.series("shadowheap_space_used_bytes", "heap=shadow")).isEmpty();
        assertThat(scrape.series("shadowheap_promoted_bytes_total")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void humongousArraysAreNeitherPromotedNorKeptFromEagerReclaim(Setup setup) throws IOException {
        try (Child host = setup.java()
                .flags("-XX:+UseG1GC", "-Xms400m", "-Xmx400m", "-Xmn20m")
                .agent(setup.options("port=0"))
                .start(Churn.class)) {
            run(host, "buffers", "garbage").eventually(scrape -> {
                assertThat(shadow(scrape, "tenured_bytes_total", "reason=large"))
                        .isCloseTo(300.0 * MIB, withinPercentage(3));
                assertThat(shadow(scrape, "promoted_bytes_total")).isLessThan(15 * MIB);
                assertThat(real(scrape, "promoted_bytes_total")).isBetween(0.0, 15.0 * MIB);
                assertThat(scrape.sum("shadowheap_space_used_bytes", "heap=real", "space=old"))
                        .isLessThan(40 * MIB);
                assertThat(scrape.sum("shadowheap_collections_total", "heap=real", "kind=full"))
                        .isZero();
            });
            Scrape before = host.scrape();
            run(host, "gc").eventually(after -> {
                assertThat(shadow(after, "collections_total", "kind=full")).isEqualTo(2);
                assertThat(shadow(after, "space_used_bytes", "space=survivor")).isZero();
                assertThat(after.sum("shadowheap_age_bytes")).isZero();
                assertThat(real(after, "promoted_bytes_total"))
                        .isGreaterThanOrEqualTo(real(before, "promoted_bytes_total"));
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void markingAndMixedCollectionsAreCountedAsTheGcLogCountsThem(Setup setup, @TempDir Path directory)
            throws IOException {
        Path log = directory.resolve("gc.log");
        try (Child host = setup.java()
                .flags(
                        "-XX:+UseG1GC",
                        "-Xms80m",
                        "-Xmx80m",
                        "-Xmn12m",
                        "-XX:G1HeapWastePercent=0",
                        "-Xlog:gc:file=" + log)
                // With large copy buffers a mixed collection can leave every figure of JMX's as a young one would.
                .flags("-XX:-ResizePLAB", "-XX:OldPLABSize=512")
                .flags("-XX:-G1UseAdaptiveIHOP", "-XX:InitiatingHeapOccupancyPercent=30")
                .agent(setup.options("port=0"))
                .start(Churn.class)) {
            run(host, "sessions").eventually(scrape -> {
                long remarks = lines(log, "Pause Remark");
                assertThat(shadow(scrape, "collections_total", "kind=old"))
                        .isPositive()
                        .isCloseTo((double) remarks, within(1.0));
                assertThat(shadow(scrape, "collections_total", "kind=mixed"))
                        .isCloseTo((double) lines(log, "Pause Young (Mixed)"), within(1.0));
            });
        }
    }

    private static long lines(Path log, String text) {
        try (Stream<String> lines = Files.lines(log)) {
            return lines.filter(line -> line.contains(text)).count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void sampleAllFollowsEveryObjectToItsDeath() throws IOException {
        String[] points = {"site=.*Churn\\.points:.*", "class=long\\[\\]"};
        try (Child host = Fork.java()
                .flags("-XX:+UseSerialGC", "-Xmx300m")
                .agent("port=0,sample=all")
                .start(Churn.class)) {
            run(host, "points", "gc").eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", points))
                        .isEqualTo(5000 * 32);
                assertThat(scrape.sum("shadowheap_site_live_bytes", points)).isEqualTo(5000 * 32);
            });
            run(host, "drop", "gc")
                    .eventually(scrape -> assertThat(scrape.sum("shadowheap_site_live_bytes", points))
                            .isZero());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "3"})
    void codeCompiledByC1KeepsItsLocals(String level) throws IOException {
        try (Child host = Fork.java()
                .flags("-XX:TieredStopAtLevel=" + level)
                .agent("port=off")
                .start(Churn.class)) {
            assertThat(run(host, "names").exitCode()).isZero();
        }
    }
}
