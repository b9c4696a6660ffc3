package io.shadowheap.agent.web;

import io.shadowheap.agent.listener.Port;
import io.shadowheap.agent.listener.Service;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.IOException;
import java.nio.channels.SocketChannel;

/** Joins the connections, the gate and the routes. The listener loads it by name. */
public final class HttpService implements Service {
    private final Mishaps mishaps;
    private final Routes routes;
    private final Connections connections;

    public HttpService(Port port, AgentOptions options, HeapView view, Notices notices) {
        mishaps = new Mishaps(notices);
        routes = new Routes(options, view, notices);
        connections = new Connections(new Gate(port, routes, mishaps), mishaps);
    }

    @Override
    public void serve(SocketChannel client) throws IOException {
        try {
            connections.serve(client);
        } catch (OutOfMemoryError | LinkageError e) {
            if (!mishaps.blameOnFullHeap(e)) {
                throw e;
            }
            client.close();
        }
    }

    @Override
    public boolean isSpoiled() {
        return mishaps.haveSpoiledAClass();
    }

    @Override
    public void close() {
        try (routes) {
            connections.close();
        } catch (OutOfMemoryError | LinkageError e) {
            mishaps.blameOnFullHeap(e);
        }
    }
}
