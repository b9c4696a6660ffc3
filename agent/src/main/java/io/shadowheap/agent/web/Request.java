package io.shadowheap.agent.web;

import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.net.URIBuilder;
import org.jspecify.annotations.Nullable;

/** What a route may know of a request. The path and the query are decoded. */
record Request(
        String path, Map<String, String> query, @Nullable String accept) {
    static Request of(HttpRequest request) throws URISyntaxException {
        URIBuilder uri = new URIBuilder(request.getRequestUri());
        Map<String, String> query = new HashMap<>();
        uri.getQueryParams().forEach(pair -> query.put(pair.getName(), Objects.toString(pair.getValue(), "")));
        Header accept = request.getFirstHeader(HttpHeaders.ACCEPT);
        return new Request(Objects.toString(uri.getPath(), "/"), query, accept == null ? null : accept.getValue());
    }
}
