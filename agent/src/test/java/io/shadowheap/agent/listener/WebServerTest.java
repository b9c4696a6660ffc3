package io.shadowheap.agent.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.diff.Change;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.options.Listen;
import io.shadowheap.agent.support.Json;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.agent.testing.RawHttp;
import io.shadowheap.agent.view.Health;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebServerTest {
    private static final int MAX_CONNECTIONS = 48;

    private final FixedView view = new FixedView();
    private final Notices notices = new Notices(new PrintStream(OutputStream.nullOutputStream()));
    private final WebServer server = start("port=0");
    private final URI url = server.url();

    private WebServer start(String options) {
        return WebServer.start(AgentOptions.parse("jvm_metrics=off," + options, false), view, notices);
    }

    @AfterEach
    void close() {
        server.close();
    }

    @Test
    void theSnapshotTravelsAsJsonWithEnumsInLowerCase() throws IOException {
        String json = RawHttp.bodyOf(RawHttp.get(url, "/api/snapshot"));

        assertThat(json).contains("\"collector\":\"g1\"", "\"tenuredBytes\":{\"dynamic_age\":33}", "\"ratio\":null");
        assertThat(Json.GSON.fromJson(json, Snapshot.class)).isEqualTo(view.snapshot());
        assertThat(Json.GSON.fromJson(RawHttp.bodyOf(RawHttp.get(url, "/api/health")), Health.class))
                .isEqualTo(view.health());
    }

    @Test
    void historyStartsAfterSince() throws IOException {
        assertThat(history("")).containsExactly(0L, 1000L, 2000L);
        assertThat(history("?since=1000")).containsExactly(2000L);
    }

    private Stream<Long> history(String query) throws IOException {
        String json = RawHttp.bodyOf(RawHttp.get(url, "/api/history" + query));
        return Arrays.stream(Json.GSON.fromJson(json, HistoryPoint[].class)).map(HistoryPoint::atMillis);
    }

    @Test
    void headIsGetWithoutTheBodyAndBothForbidForeignContent() throws IOException {
        assertThat(RawHttp.ask(url, "HEAD /metrics HTTP/1.1", "Host: localhost"))
                .startsWith("HTTP/1.1 200")
                .contains("Content-Security-Policy: default-src 'none'; script-src 'self';")
                .containsOnlyOnce("Content-Type:")
                .endsWith("\r\n\r\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | GET /metrics                       | Host: LOCALHOST:9
            200 | GET /metrics                       | Host: [::1]:7470
            403 | GET /metrics                       | Host: shop.example
            403 | GET /metrics                       | Host: 127.0.0.1.shop.example
            404 | GET /nothing                       | Host: localhost
            404 | GET /assets/missing.js             | Host: localhost
            404 | GET /assets/../web/Routes.class    | Host: localhost
            404 | GET /assets/%2e%2e/page/index.html | Host: localhost
            400 | GET /api/history?since=soon        | Host: localhost
            409 | GET /api/whatif?flags=-Xmn1m       | Host: localhost
            400 | GET /a^b                           | Host: localhost
            405 | POST /metrics                      | Content-Length: 1000000000
            405 | BREW /                             | Host: localhost
            413 | GET /metrics                       | Content-Length: 1000000000
            413 | GET /metrics                       | Transfer-Encoding: chunked
            """)
    void onlyAPlainReadOfAKnownPathByALocalNameIsServed(int status, String request, String header) throws IOException {
        assertThat(statusOf(request + " HTTP/1.1\r\n" + header + "\r\n\r\n")).isEqualTo(status);
        assertThat(notices.warnings()).isEmpty();
    }

    @Test
    void anOversizedHeadIsRefused() throws IOException {
        assertThat(statusOf("GET /" + "a".repeat(9000))).isEqualTo(431);
    }

    private int statusOf(String request) throws IOException {
        try (Socket client = RawHttp.send(url, request)) {
            String start = new String(client.getInputStream().readNBytes(12), StandardCharsets.US_ASCII);
            return Integer.parseInt(start.replace("HTTP/1.1 ", ""));
        }
    }

    @Test
    void anEndlessBodyIsCutOff() throws IOException {
        try (Socket client = RawHttp.send(url, "POST / HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n")) {
            byte[] megabyte = new byte[1_000_000];

            assertThatThrownBy(() -> {
                        for (int i = 0; i < 100; i++) {
                            client.getOutputStream().write(megabyte);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void beyondLoopbackAnyNameIsServed() throws IOException {
        try (WebServer wide = start("port=0,host=0.0.0.0")) {
            assertThat(RawHttp.ask(wide.url(), "GET /metrics HTTP/1.1", "Host: shop.example"))
                    .startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void theOldestStalledClientMakesWayForAScraper() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < MAX_CONNECTIONS; i++) {
            stalled.add(RawHttp.send(url, ""));
        }

        assertThat(RawHttp.get(url, "/metrics")).contains("shadowheap_info");

        stalled.get(0).setSoTimeout(5000);
        assertThat(RawHttp.wasDropped(stalled.get(0))).isTrue();
        for (Socket socket : stalled) {
            socket.close();
        }
    }

    @Test
    void aClientThatMakesWayBeforeItsTurnCostsTheOthersNothing() throws IOException {
        Semaphore turn = new Semaphore(0);
        view.beforeSnapshot = turn::acquireUninterruptibly;
        List<Socket> clients = new ArrayList<>(List.of(RawHttp.send(url, "GET /api/snapshot HTTP/1.1\r\n\r\n")));
        try {
            await().atMost(Child.DEADLINE).until(turn::hasQueuedThreads);
            for (int i = 0; i <= MAX_CONNECTIONS; i++) {
                clients.add(RawHttp.send(url, i < MAX_CONNECTIONS ? "" : "GET /api/history HTTP/1.1\r\n\r\n"));
            }
            assertThat(clients.get(1).getInputStream().read()).isEqualTo(-1);
        } finally {
            turn.release();
        }

        assertThat(clients.get(clients.size() - 1).getInputStream().readAllBytes())
                .asString(StandardCharsets.UTF_8)
                .startsWith("HTTP/1.1 200");
        for (Socket client : clients) {
            client.close();
        }
    }

    @Test
    void aClientThatLeavesALargeReplyUnreadMakesWayForTheNext() throws IOException {
        int replyBytes = 32 << 20;
        view.sites = List.of(new SiteFigures("a".repeat(replyBytes), "byte[]", 1, 1, 1, 1));

        try (Socket stalled = RawHttp.send(url, "GET /api/snapshot HTTP/1.1\r\n\r\n")) {
            assertThat(stalled.getInputStream().read()).isEqualTo('H');
            assertThat(RawHttp.get(url, "/api/health")).startsWith("HTTP/1.1 200");

            assertThat(stalled.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isLessThan(replyBytes);
        }
    }

    @Test
    void theServicesGsonHeedsTheAnnotationsOfTheAgentsClasses() throws ReflectiveOperationException {
        ClassLoader service = new ServiceLibraries(getClass().getClassLoader());
        Object gson = service.loadClass(Json.class.getName()).getField("GSON").get(null);
        Change row = new Change(Measure.ALLOCATED, "Cart.add:42", "byte[]", null, 1, 0, 0, 0, null, false);

        assertThat(gson).isNotInstanceOf(Json.GSON.getClass());
        assertThat(gson.getClass().getMethod("toJson", Object.class).invoke(gson, row))
                .asString()
                .contains("\"class\":\"byte[]\"");
    }

    @Test
    void pipelinedRequestsCostOneAnswer() throws IOException {
        AtomicInteger reads = new AtomicInteger();
        view.beforeSnapshot = reads::incrementAndGet;

        Socket client = RawHttp.send(url, "GET /api/snapshot HTTP/1.1\r\n\r\n".repeat(20));
        await().atMost(Child.DEADLINE).until(() -> reads.get() > 0);
        // One thread serves all, so by this answer it has dealt with the twenty.
        assertThat(RawHttp.get(url, "/api/health")).startsWith("HTTP/1.1 200");
        client.close();

        assertThat(reads).hasValue(1);
    }

    @Test
    void servingGoesOnAfterAnyFailure() throws IOException {
        view.beforeSnapshot = () -> {
            throw new OutOfMemoryError();
        };
        assertThat(RawHttp.get(url, "/metrics")).startsWith("HTTP/1.1 503");
        view.beforeSnapshot = () -> {
            throw new IllegalStateException("broken");
        };
        assertThat(RawHttp.get(url, "/metrics")).startsWith("HTTP/1.1 500");
        view.beforeSnapshot = () -> {
            throw new StackOverflowError("ends the server's thread");
        };
        assertThatThrownBy(() -> RawHttp.get(url, "/metrics")).isInstanceOf(IOException.class);

        view.beforeSnapshot = () -> {};

        await().atMost(Child.DEADLINE)
                .ignoreExceptions()
                .until(() -> RawHttp.get(url, "/metrics").contains("shadowheap_info"));
        assertThat(notices.warnings()).first().asString().contains("broken");
    }

    @Test
    void classesThatAFullHeapHasBrokenAreLoadedAnew() throws IOException {
        List<ClassLoader> loaders = new CopyOnWriteArrayList<>();
        Deque<Error> failures = new ArrayDeque<>(List.of(new OutOfMemoryError(), new NoClassDefFoundError()));
        view.beforeSnapshot = () -> {
            loaders.add(Thread.currentThread().getContextClassLoader());
            if (!failures.isEmpty()) {
                throw failures.removeFirst();
            }
        };

        assertThat(RawHttp.get(url, "/api/snapshot")).startsWith("HTTP/1.1 503");
        assertThat(RawHttp.get(url, "/api/snapshot")).startsWith("HTTP/1.1 503");
        assertThat(RawHttp.get(url, "/api/snapshot")).startsWith("HTTP/1.1 200");

        assertThat(loaders.get(1)).isSameAs(loaders.get(0)).isNotSameAs(loaders.get(2));
        assertThat(notices.warnings()).isEmpty();
    }

    @Test
    void closingFreesThePortAndTheThreads() throws IOException {
        RawHttp.get(url, "/metrics");
        List<Thread> threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("shadowheap-http"))
                .toList();
        assertThat(threads).hasSize(2).allMatch(Thread::isDaemon);

        server.close();

        assertThat(threads).noneMatch(Thread::isAlive);
        try (WebServer again = start("port=" + url.getPort())) {
            assertThat(again.url()).isEqualTo(url);
        }
    }

    @Test
    void aBusyPortIsRefusedUnlessItIsTheDefault() throws IOException {
        assertThatThrownBy(() -> start("port=" + url.getPort()))
                .isInstanceOf(BadOptionException.class)
                .hasMessageStartingWith("port " + url.getPort() + " is in use");

        Port other = Port.bind(new Listen("127.0.0.1", url.getPort(), true));
        other.channel().close();
        assertThat(other.url()).hasHost("127.0.0.1").isNotEqualTo(url);
    }

    @Test
    void portOffServesNothing() {
        try (WebServer off = start("port=off")) {
            assertThat(off.url()).isNull();
        }
    }
}
