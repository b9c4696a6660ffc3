package io.shadowheap.agent.listener;

import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.FullHeap;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Hands each client to the service, which is not loaded until there is one. */
final class Acceptor implements Runnable {
    private static final long RETRY_PAUSE_NANOS = 100_000_000;

    private final Port port;
    private final AgentOptions options;
    private final HeapView view;
    private final Notices notices;
    private @Nullable Service service;

    Acceptor(Port port, AgentOptions options, HeapView view, Notices notices) {
        this.port = port;
        this.options = options;
        this.view = view;
        this.notices = notices;
    }

    @Override
    public void run() {
        try (ServerSocketChannel channel = port.channel()) {
            while (channel.isOpen()) {
                acceptOne(channel);
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            notices.warn("the page and the metrics are off: " + e);
        } finally {
            if (service != null) {
                service.close();
            }
        }
    }

    private void acceptOne(ServerSocketChannel channel) {
        try {
            serve(channel.accept());
        } catch (IOException | OutOfMemoryError e) {
            // Out of memory or file descriptors, which passes; or closed, which ends the loop.
            LockSupport.parkNanos(channel.isOpen() ? RETRY_PAUSE_NANOS : 0);
        }
    }

    private void serve(SocketChannel client) throws IOException {
        if ((service == null || service.isSpoiled()) && FullHeap.isNear()) {
            client.close();
            return;
        }
        try {
            soundService().serve(client);
        } catch (IOException | RuntimeException | Error e) {
            client.close();
            throw e;
        }
    }

    private Service soundService() {
        if (service != null && service.isSpoiled()) {
            Service spoiled = service;
            service = null;
            ServiceLibraries.discard();
            spoiled.close();
        }
        if (service == null) {
            try {
                service = ServiceLibraries.start(port, options, view, notices);
            } catch (OutOfMemoryError e) {
                ServiceLibraries.discard();
                throw e;
            }
        }
        return service;
    }
}
