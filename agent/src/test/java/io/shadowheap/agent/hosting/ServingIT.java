package io.shadowheap.agent.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.FullGc;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.channels.Selector;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The packaged jar's HTTP server, inside a real host. */
class ServingIT {
    /** Returns from main once stdin ends. */
    public static final class Returner {
        public static void main(String[] args) throws IOException {
            System.in.readAllBytes();
        }
    }

    @ParameterizedTest
    @EnumSource
    void stalledClientsHoldUpNeitherAScrapeNorTheExit(Setup setup) throws IOException {
        try (Child host = setup.fork("port=0").withoutC2().start(Returner.class)) {
            double threads = host.scrape().sum("jvm_threads_live_threads");
            List<Socket> stalled = new ArrayList<>();
            for (int i = 0; i < 20; i++) {
                stalled.add(RawHttp.send(host.url(), "GET /metrics HTTP/1.1\r\nHost: local"));
                stalled.add(RawHttp.send(host.url(), "GET /metrics HTTP/1.1\r\n\r\n"));
            }

            assertThat(host.scrape().sum("jvm_threads_live_threads")).isLessThanOrEqualTo(threads + 2);
            assertThat(RawHttp.wasDropped(stalled.get(0))).isTrue();
            stalled.add(RawHttp.send(host.url(), "GET /"));
            assertThat(host.exitCode()).isZero();
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void aLibraryIsLoadedOnlyWhenARequestNeedsIt() throws IOException {
        try (Child host = Fork.java()
                .agent("port=0,capture=jvm")
                .flags("-Xlog:class+load")
                .start(PlainHost.class)
                .awaitOutput(PlainHost.OUTPUT)) {
            assertThat(host.stdout()).doesNotContain("org.apache.hc.", "com.google.gson.", "io.micrometer.");

            assertThat(RawHttp.get(host.url(), "/api/update")).startsWith("HTTP/1.1 200");
            assertThat(host.stdout())
                    .contains("org.apache.hc.", "com.google.gson.")
                    .doesNotContain("io.micrometer.");

            host.scrape();
            assertThat(host.stdout()).contains("io.micrometer.");
        }
    }

    @ParameterizedTest
    @EnumSource
    @EnabledOnOs(OS.LINUX)
    void withNoHostGivenOnlyLoopbackIsListenedOn(Setup setup) throws IOException {
        try (Child host = setup.fork("port=0").withoutC2().start(Returner.class)) {
            String port = String.format(":%04X", host.url().getPort());

            assertThat(Files.readAllLines(Path.of("/proc/net/tcp")).stream()
                            .map(line -> line.strip().split(" +"))
                            .filter(socket -> socket[1].endsWith(port) && socket[3].equals("0A"))
                            .map(socket -> socket[1]))
                    .containsExactly("0100007F" + port);
        }
    }

    static Stream<Arguments> locales() {
        return Setup.eachWith(Locale.GERMANY, Locale.forLanguageTag("tr-TR"), Locale.forLanguageTag("ar-EG"));
    }

    @ParameterizedTest
    @MethodSource("locales")
    void optionsAndOutputAreAlikeInEveryLocale(Setup setup, Locale locale) throws IOException {
        String capture = setup.capture;
        Fork fork = setup.java()
                .withoutC2()
                .agent("PORT=0,CAPTURE=" + capture.toUpperCase(Locale.ROOT) + ",SAMPLE=64K,APPLICATION=\"IZMIR, a=b\"")
                .flags("-Duser.language=" + locale.getLanguage(), "-Duser.country=" + locale.getCountry())
                .flags("-XX:+UseSerialGC", "-Xmx64m");
        try (Child host = fork.start(PlainHost.class)) {
            // Micrometer counts pauses from the first scrape on.
            host.scrape();
            host.send("allocate").eventually(scrape -> {
                assertThat(scrape.sum(
                                "shadowheap_info", "application=IZMIR, a=b", "collector=serial", "capture=" + capture))
                        .isOne();
                assertThat(scrape.sum("shadowheap_tenured_bytes_total", "reason=dynamic_age"))
                        .isNotNegative();
                assertThat(scrape.sum("jvm_gc_pause_seconds_count")).isPositive();
                assertThat(scrape.text()).isASCII();
            });
            assertThat(RawHttp.get(host.url(), "/api/snapshot")).isASCII().contains("\"collector\":\"serial\"");
        }
    }

    /** Fills the heap and says so, keeps it full until it is sent a line, and lets go. */
    public static final class Glutton {
        static Object[] held;

        public static void main(String[] args) throws IOException, InterruptedException {

            byte[] full = "full\n".getBytes(StandardCharsets.UTF_8);
            System.out.write(full, 0, 0);
            System.out.flush();
            System.in.read();
            try {
                while (true) {
                    held = new Object[] {held, new byte[2000]};
                }
            } catch (OutOfMemoryError e) {
                System.out.write(full, 0, full.length);
                System.out.flush();
                System.in.read();
                held = null;
            }
            FullGc.run();
            System.out.printf("recovered %d%n", 1);
            Selector.open().close();
            System.in.readAllBytes();
        }
    }

    @ParameterizedTest
    @EnumSource
    void servingOutlivesAFullHeapThatTheFirstRequestsMeet(Setup setup) throws IOException {
        try (Child host =
                setup.fork("port=0").flags("-XX:+UseSerialGC", "-Xmx48m").start(Glutton.class)) {
            host.url();
            host.send("").awaitOutput("full");
            for (String path : List.of("/metrics", "/api/snapshot", "/metrics")) {
                try (Socket client = RawHttp.send(host.url(), "GET " + path + " HTTP/1.1\r\n\r\n")) {
                    client.setSoTimeout(1000);
                    assertThat(RawHttp.wasDropped(client)).isTrue();
                } catch (SocketTimeoutException unaccepted) {
                    // There was no room even to accept it.
                } catch (ConnectException closed) {
                    throw new AssertionError("the port is closed in " + host, closed);
                }
            }
            host.send("").awaitOutput("recovered 1");

            await().atMost(Child.DEADLINE).ignoreExceptions().untilAsserted(() -> {
                Scrape scrape = host.scrape();
                assertThat(scrape.sum("shadowheap_allocated_bytes_total", "heap=real"))
                        .isGreaterThan(30e6);
                assertThat(scrape.sum("jvm_memory_used_bytes")).isPositive();
                assertThat(RawHttp.get(host.url(), "/api/snapshot")).startsWith("HTTP/1.1 200");
            });
            assertThat(host.exitCode()).isZero();
            assertThat(host.stderrLines())
                    .filteredOn(line -> !line.startsWith("*** java.lang.instrument ASSERTION"))
                    .singleElement()
                    .asString()
                    .startsWith("shadowheap: watching");
        }
    }
}
