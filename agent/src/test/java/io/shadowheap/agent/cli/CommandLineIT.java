package io.shadowheap.agent.cli;

import static io.shadowheap.agent.testing.CommandRun.shadowheap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import com.sun.net.httpserver.HttpServer;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineIT {
    @Test
    void theDemoIsReportedOnAndDiesWithItsCommand() throws IOException {
        try (Child demo = Fork.java().shadowheap("demo", "--port", "0", "--", "-XX:+UseSerialGC")) {
            String url = demo.url().toString();
            demo.awaitOutput("eden");
            demo.eventually(scrape -> {
                // By then the sessions have left behind what the start-up promoted.
                assertThat(scrape.sum("shadowheap_promoted_bytes_total", "heap=shadow"))
                        .isGreaterThan(16 << 20);
                assertThat(scrape.sum("shadowheap_tenured_bytes_total", "reason=overflow"))
                        .isPositive();
            });

            assertThat(shadowheap("report", url + "metrics").text())
                    .contains("demo-shop", "Serial", "Shadow against real", "survivor overflow");
            JsonObject report = shadowheap("report", url, "--format", "json").json();
            for (String heap : List.of("shadow", "real")) {
                assertThat(List.of("allocatedBytes", "survivedBytes", "promotedBytes"))
                        .allMatch(name -> report.getAsJsonObject(heap).get(name).getAsLong() > 0);
            }
            List<JsonObject> sites = report.getAsJsonArray("sites").asList().stream()
                    .map(JsonObject.class::cast)
                    .toList();
            assertThat(sites)
                    .isSortedAccordingTo(Comparator.comparingLong(
                            site -> -site.get("promotedBytes").getAsLong()));
            assertThat(sites.get(0).keySet()).contains("allocatedBytes", "liveBytes");
            assertThat(sites.get(0).get("site").getAsString()).contains("SessionCache.open:");
            assertThat(sites.get(0).get("class").getAsString()).isEqualTo("byte[]");

            ProcessHandle command = ProcessHandle.of(demo.pid()).orElseThrow();
            ProcessHandle service = command.children().findFirst().orElseThrow();
            command.destroyForcibly();
            try {
                await().atMost(Child.DEADLINE)
                        .until(() -> service.info().command().isEmpty());
            } finally {
                service.destroyForcibly();
            }
        }
    }

    @Test
    void theDemoEndsWhenItsSecondsAreUp() throws IOException {
        assertThat(shadowheap("demo", "--port", "0", "--seconds", "3").text()).doesNotContain("Exception");
    }

    @Test
    void helpHasExamplesAndTheVersionIsTheJars() throws IOException {
        assertThat(shadowheap("--help").text()).contains("demo", "report", "Examples:", "Exit codes");
        assertThat(shadowheap("help", "report").text()).contains("Usage: shadowheap report");
        assertThat(shadowheap("--version").text()).matches("shadowheap \\d+\\.\\d+\\.\\d+\\R");
    }

    @ParameterizedTest
    @CsvSource({
        "reprot, reprot",
        "report, SOURCE",
        "report http://127.0.0.1:70000, 70000",
        "demo --seconds 0, --seconds 0",
        "demo --port 70000, 70000",
    })
    void badUsageGetsOneLineThatNamesIt(String arguments, String cause) throws IOException {
        shadowheap((Object[]) arguments.split(" ")).assertRefused(2, cause);
    }

    @Test
    void jvmFlagsInTheWrongPlaceAreToldWhereToGo() {
        assertThat(shadowheap("whatif", "pom.xml", "-Xmn64m").assertRefused(2, "-Xmn64m"))
                .contains("put JVM flags after --");
    }

    @Test
    void aPortThatHoldsAnotherServerOrNoneIsRefused() throws IOException {
        HttpServer other = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        Map.of("/html", "<html>", "/json", "{}")
                .forEach((path, body) -> other.createContext(path, exchange -> {
                    exchange.sendResponseHeaders(200, body.length());
                    exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
                    exchange.close();
                }));
        other.createContext("/full", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(503, 0);
            exchange.getResponseBody()
                    .write("the application's heap is full; try again\n".getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        other.start();
        String port = String.valueOf(other.getAddress().getPort());
        String url = "http://127.0.0.1:" + port;
        try {
            shadowheap("report", url).assertRefused(3, "status 404");
            shadowheap("report", url + "/full").assertRefused(3, "refused: the application's heap is full");
            shadowheap("report", url + "/html").assertRefused(3, "is not a shadowheap agent");
            shadowheap("report", url + "/json").assertRefused(3, "is not a shadowheap agent");
            shadowheap("demo", "--port", port).assertRefused(2, "cannot listen on 127.0.0.1 port " + port);
        } finally {
            other.stop(0);
        }
        shadowheap("report", url).assertRefused(3, "cannot reach " + url);
    }
}
