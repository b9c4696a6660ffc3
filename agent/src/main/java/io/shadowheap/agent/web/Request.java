package io.shadowheap.agent.web;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.net.WWWFormCodec;
import org.jspecify.annotations.Nullable;

/** What a route may know of a request. The path and the query are decoded. */
record Request(
        String path, Map<String, String> query, @Nullable String accept) {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,18}");

    static Request of(HttpRequest request) throws URISyntaxException {
        URI uri = new URI(request.getRequestUri());
        Map<String, String> query = new HashMap<>();
        WWWFormCodec.parse(Objects.toString(uri.getRawQuery(), ""), StandardCharsets.UTF_8)
                .forEach(pair -> query.put(pair.getName(), Objects.toString(pair.getValue(), "")));
        Header accept = request.getFirstHeader(HttpHeaders.ACCEPT);
        return new Request(Objects.toString(uri.getPath(), "/"), query, accept == null ? null : accept.getValue());
    }

    /** A number of the query: -1 if it is not given, and null if it is no number. */
    @Nullable
    Long wholeNumber(String name) {
        String text = query.getOrDefault(name, "-1");
        return WHOLE_NUMBER.matcher(text).matches() ? Long.valueOf(text) : null;
    }
}
