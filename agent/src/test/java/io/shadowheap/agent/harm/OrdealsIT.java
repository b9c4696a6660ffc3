package io.shadowheap.agent.harm;

import static io.shadowheap.agent.harm.Steps.MIB;
import static io.shadowheap.agent.harm.Steps.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.lifetimes.Tracer;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Scrape;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrdealsIT {
    private static final String ALLOCATED = "shadowheap_site_allocated_bytes_total";

    @ParameterizedTest
    @CsvSource({"jvm,17", "jvm,21", "jvm,25", "sites,17", "sites,21", "sites,25"})
    void aHostThatRunsOutOfStackAndHeapGoesOnAndIsStillCounted(String capture, int jdk) throws IOException {
        try (Child host = Fork.onJdk(jdk)
                .flags("-Xmx64m", "-XX:+UseG1GC", "-Djdk.virtualThreadScheduler.parallelism=2")
                .agent("port=0,sample=8k,capture=" + capture)
                .start(Ordeals.class)) {
            assertThat(run(host, "stackOverflows")).isEqualTo("100");
            awaitCounted(host, "short", Ordeals.MARKED_BYTES);

            assertThat(run(host, "redeploys")).isEqualTo("200");

            if (jdk >= 21) {
                assertThat(run(host, "virtualThreads")).isEqualTo("100000");
                awaitCounted(host, "int", 100_000 * 1024);
            }

            String answer = Steps.begin(host, "fullHeap");
            scrapeUntil(host, answer, OrdealsIT::tryToScrape);
            assertThat(Steps.answer(host, answer)).isEqualTo("recovered");
            awaitCounted(host, "float", Ordeals.MARKED_BYTES);
            assertUnharmed(host);
        }
    }

    @ParameterizedTest
    @CsvSource({"jvm,17", "jvm,21", "jvm,25", "sites,17", "sites,21", "sites,25"})
    void endlessClassesFillNeitherTheSeriesNorTheHeap(String capture, int jdk) throws IOException {
        try (Child host = Fork.onJdk(jdk)
                .flags("-Xmx200m", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0")
                .withoutC2()
                .agent("port=0,sample=8k,capture=" + capture)
                .start(Ordeals.class)) {
            scrapeUntil(host, Steps.begin(host, "generatedClasses"), Scrape::of);
            host.eventually(scrape -> {
                // Each time, since a collection keeps the samples that still wait for the agent.
                run(host, "drop");
                assertThat(scrape.all().stream().map(series -> List.of(series.name(), series.labels())))
                        .hasSizeLessThanOrEqualTo(1000)
                        .doesNotHaveDuplicates();
                assertThat(scrape.sum(ALLOCATED, "site=other")).isGreaterThan(100 * MIB);
                assertThat(scrape.sum(ALLOCATED))
                        .isCloseTo(scrape.sum("shadowheap_allocated_bytes_total", "heap=real"), withinPercentage(10));
                assertThat(scrape.sum("shadowheap_space_used_bytes", "heap=real", "space=old"))
                        .isLessThan(28 * MIB);
            });
            assertUnharmed(host);
        }
    }

    @ParameterizedTest
    @CsvSource({"jvm,17,G1", "jvm,21,Z", "jvm,25,Z", "sites,17,Z", "sites,21,Serial", "sites,25,G1"})
    void weakReferencesAreCappedAndFreed(String capture, int jdk, String collector) throws IOException {
        String hoard = "class=java.util.concurrent.atomic.AtomicInteger";
        try (Child host = Fork.onJdk(jdk)
                .flags("-Xms600m", "-Xmx600m", "-XX:+Use" + collector + "GC")
                .agent("port=0,sample=2k,capture=" + capture)
                .start(Ordeals.class)) {
            run(host, "hoard");
            host.eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_site_live_bytes", hoard))
                        .isCloseTo(16.0 * Ordeals.HOARDED_OBJECTS, withinPercentage(5));
                assertThat(scrape.sum("shadowheap_agent_samples_held")).isLessThanOrEqualTo(Tracer.CAP);
            });
            run(host, "drop");
            host.eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_site_live_bytes", hoard)).isLessThan(MIB);
                assertThat(scrape.sum("shadowheap_agent_samples_held")).isLessThan(Tracer.CAP / 5);
            });
            assertUnharmed(host);
        }
    }

    private static void awaitCounted(Child host, String element, double bytes) {
        host.eventually(scrape -> assertThat(scrape.sum(ALLOCATED, "site=.*Ordeals.*", "class=" + element + "\\[]"))
                .isCloseTo(bytes, withinPercentage(20)));
    }

    private static void scrapeUntil(Child host, String answer, Consumer<URI> scrape) {
        await().atMost(Child.DEADLINE).pollInterval(Duration.ofMillis(400)).until(() -> {
            scrape.accept(host.url());
            return host.stdout().contains(answer) || !host.isAlive();
        });
    }

    /** While the heap is full a request may go unanswered. */
    private static void tryToScrape(URI url) {
        try (Socket socket = RawHttp.send(url, "GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n")) {
            socket.setSoTimeout(500);
            socket.getInputStream().readAllBytes();
        } catch (IOException expected) {
            // What counts is that the host goes on, and that later scrapes are answered.
        }
    }

    private static void assertUnharmed(Child host) {
        assertThat(host.exitCode()).as("%s", host).isEqualTo(Steps.EXIT_CODE);
        // The JDK prints this itself when a class loads into a full heap beside any transformer.
        assertThat(host.stderrLines())
                .filteredOn(line -> !line.startsWith("*** java.lang.instrument ASSERTION"))
                .singleElement()
                .asString()
                .startsWith("shadowheap: watching");
    }
}
