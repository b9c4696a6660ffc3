package io.shadowheap.agent.web;

import io.shadowheap.agent.jvm.OtherAreas;
import io.shadowheap.agent.metrics.Exporter;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.report.JsonReport;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hc.core5.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Every path that the agent answers. Routes run one at a time on the server's thread, so they must be quick. */
final class Routes implements AutoCloseable {
    private interface Route {
        Reply answer(Request request) throws IOException;
    }

    static final String ASSETS = "/assets/";

    private final Map<String, Route> table = new HashMap<>();
    private final HeapView view;
    private final AgentOptions options;
    private final Notices notices;
    /** Made for the first scrape, so that a JVM that only shows its page never loads Micrometer. */
    private @Nullable Exporter exporter;

    private int scrapeBytes;

    Routes(AgentOptions options, HeapView view, Notices notices) {
        this.view = view;
        this.options = options;
        this.notices = notices;
        table.put("/", request -> PageFiles.read("index.html"));
        table.put(ASSETS, request -> PageFiles.read(request.path().substring(ASSETS.length())));
        table.put("/metrics", this::metrics);
        table.put("/api/snapshot", request -> Reply.json(view.snapshot()));
        table.put("/api/profile.json.gz", request -> Reply.gzippedJson(view.profile()));
        table.put("/api/report", request -> Reply.json(JsonReport.forLivePage(view.profile())));
        table.put(
                "/api/demography",
                request -> Reply.json(view.demography().stream().toList()));
        Forecasts forecasts = new Forecasts(view);
        table.put("/api/whatif", forecasts::forecast);
        table.put("/api/curve", forecasts::curve);
        table.put("/api/advice", forecasts::advice);
        table.put("/api/history", this::history);
        table.put("/api/update", this::update);
        table.put("/api/areas", request -> Reply.json(OtherAreas.read()));
        table.put("/api/health", request -> Reply.json(view.health()));
    }

    Reply answer(Request request) throws IOException {
        Route route = table.get(request.path().startsWith(ASSETS) ? ASSETS : request.path());
        return route == null ? Reply.notFound() : route.answer(request);
    }

    private Reply metrics(Request request) throws IOException {
        if (exporter == null) {
            exporter = new Exporter(options, view, notices);
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream(scrapeBytes + scrapeBytes / 16);
        String contentType = exporter.scrape(request.accept(), body);
        scrapeBytes = body.size();
        return Reply.ok(contentType, body.toByteArray());
    }

    /** The points later than {@code since}, which counts like their {@code atMillis}. */
    private Reply history(Request request) {
        Long sinceMillis = request.wholeNumber("since");
        return sinceMillis == null
                ? Reply.refusal(HttpStatus.SC_BAD_REQUEST, "since must be whole milliseconds from the agent's start")
                : Reply.json(Update.historySince(view, sinceMillis));
    }

    private Reply update(Request request) {
        Long sinceMillis = request.wholeNumber("since");
        Long afterCollection = request.wholeNumber("after");
        boolean withSites = Boolean.parseBoolean(request.query().get("sites"));
        return sinceMillis == null || afterCollection == null
                ? Reply.refusal(HttpStatus.SC_BAD_REQUEST, "since and after must be whole numbers")
                : Reply.json(Update.of(view, sinceMillis, afterCollection, withSites));
    }

    @Override
    public void close() {
        if (exporter != null) {
            exporter.close();
        }
    }
}
