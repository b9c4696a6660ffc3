package io.shadowheap.agent.web;

import io.shadowheap.agent.support.Json;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.nio.AsyncResponseProducer;
import org.apache.hc.core5.http.nio.entity.BasicAsyncEntityProducer;
import org.apache.hc.core5.http.nio.support.AsyncResponseBuilder;

/** A whole response. */
final class Reply {
    /** Nothing from outside and nothing inline, so that a class name can never run as script. */
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final int status;
    private final String contentType;
    private final byte[] body;

    private Reply(int status, String contentType, byte[] body) {
        this.status = status;
        this.contentType = contentType;
        this.body = body;
    }

    static Reply ok(String contentType, byte[] body) {
        return new Reply(HttpStatus.SC_OK, contentType, body);
    }

    static Reply json(Object value) {
        return ok("application/json", Json.GSON.toJson(value).getBytes(StandardCharsets.UTF_8));
    }

    /** For a large value, whose text then never lies whole in the host's heap. */
    static Reply gzippedJson(Object value) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (Writer text =
                new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(body), StandardCharsets.UTF_8))) {
            Json.GSON.toJson(value, text);
        }
        return ok("application/gzip", body.toByteArray());
    }

    static Reply refusal(int status, String line) {
        return new Reply(status, "text/plain; charset=utf-8", (line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    static Reply notFound() {
        return refusal(HttpStatus.SC_NOT_FOUND, "no such path; the page is at / and the metrics are at /metrics");
    }

    int bodyBytes() {
        return body.length;
    }

    AsyncResponseProducer producer() {
        return AsyncResponseBuilder.create(status)
                .setHeader(HttpHeaders.CONTENT_TYPE, contentType)
                .setHeader(HttpHeaders.CONNECTION, "close")
                .setHeader(HttpHeaders.ALLOW, "GET, HEAD")
                .setHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .setHeader("Content-Security-Policy", CONTENT_POLICY)
                .setHeader("X-Content-Type-Options", "nosniff")
                .setEntity(new BasicAsyncEntityProducer(body, (ContentType) null))
                .build();
    }

    boolean isOk() {
        return status == HttpStatus.SC_OK;
    }
}
