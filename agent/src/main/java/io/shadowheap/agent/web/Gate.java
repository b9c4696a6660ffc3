package io.shadowheap.agent.web;

import io.shadowheap.agent.listener.Port;
import io.shadowheap.agent.support.FullHeap;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.Method;

/** Refuses what is not a plain read by a rightful client, and passes the rest to the routes. */
final class Gate {

    /** The paths whose code has run before, and so is safe to run on a heap that is nearly full. */
    private final Set<String> answered = new HashSet<>();

    private final Pattern localHost;
    private final Port port;
    private final Routes routes;
    private final Mishaps mishaps;

    Gate(Port port, Routes routes, Mishaps mishaps) {
        this.port = port;
        this.routes = routes;
        this.mishaps = mishaps;
        // With any port, since a tunnel changes it.
        localHost = Pattern.compile(
                "(localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]|" + Pattern.quote(port.host()) + ")(:\\d+)?",
                Pattern.CASE_INSENSITIVE);
    }

    Reply answer(HttpRequest request) {
        if (port.isLoopback() && !namesThisMachine(request)) {
            return Reply.refusal(
                    HttpStatus.SC_FORBIDDEN, "ask for localhost or 127.0.0.1, or start the agent with host=<address>");
        }
        if (!Method.GET.isSame(request.getMethod()) && !Method.HEAD.isSame(request.getMethod())) {
            return Reply.refusal(HttpStatus.SC_METHOD_NOT_ALLOWED, "this server is read-only; use GET");
        }
        if (hasBody(request)) {
            return Reply.refusal(HttpStatus.SC_REQUEST_TOO_LONG, "a request may not have a body");
        }
        try {
            Request asked = Request.of(request);
            // One piece of code serves all of the page's files, and a browser never asks again for a module.
            String route = asked.path().startsWith(Routes.ASSETS) ? Routes.ASSETS : asked.path();
            if (!answered.contains(route) && FullHeap.isNear()) {
                return heapIsFull();
            }
            Reply reply = routes.answer(asked);
            // A refusal has not run the code that answers.
            if (reply.isOk()) {
                answered.add(route);
            }
            return reply;
        } catch (URISyntaxException e) {
            return Reply.refusal(HttpStatus.SC_BAD_REQUEST, "the path is malformed");
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError | InternalError e) {
            return mishaps.blameOnFullHeap(e)
                    ? heapIsFull()
                    : Reply.refusal(HttpStatus.SC_INTERNAL_SERVER_ERROR, "the agent failed: " + e);
        }
    }

    private static Reply heapIsFull() {
        return Reply.refusal(HttpStatus.SC_SERVICE_UNAVAILABLE, "the application's heap is full; try again");
    }

    /** A web page can point a name of its own at 127.0.0.1, but the browser then sends that name. */
    private boolean namesThisMachine(HttpRequest request) {
        return Arrays.stream(request.getHeaders(HttpHeaders.HOST))
                .allMatch(host -> localHost.matcher(host.getValue()).matches());
    }

    private static boolean hasBody(HttpRequest request) {
        Header length = request.getFirstHeader(HttpHeaders.CONTENT_LENGTH);
        return request.containsHeader(HttpHeaders.TRANSFER_ENCODING)
                || (length != null && !length.getValue().equals("0"));
    }
}
