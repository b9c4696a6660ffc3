package io.shadowheap.agent.web;

import io.shadowheap.agent.metrics.Exporter;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.options.Listen;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Owns the port. The caller's thread only binds it, with the JDK's classes; the libraries load on a thread of
 * ours, while early clients wait in the backlog.
 */
public final class WebServer implements AutoCloseable {
    private static final Duration RETRY_PAUSE = Duration.ofMillis(100);
    private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(10);

    private final @Nullable Listener listener;

    private WebServer(@Nullable Listener listener) {
        this.listener = listener;
    }

    /** Throws a {@link BadOptionException} if the address cannot be listened on. */
    public static WebServer start(AgentOptions options, HeapView view, Notices notices) {
        Listen listen = options.listen();
        if (listen == null) {
            return new WebServer(null);
        }
        Listener listener = new Listener(Port.bind(listen), options, view, notices);
        listener.thread.start();
        return new WebServer(listener);
    }

    /** The page's address; null with {@code port=off}. */
    public @Nullable URI url() {
        return listener == null ? null : listener.port.url();
    }

    /** Frees the port, and waits for the threads to end. */
    @Override
    public void close() {
        if (listener == null) {
            return;
        }
        try {
            listener.port.channel().close();
            listener.thread.join(CLOSE_DEADLINE.toMillis());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Listener implements Runnable {
        private final Thread thread = AgentThreads.create("http-accept", this);
        private final Port port;
        private final AgentOptions options;
        private final HeapView view;
        private final Notices notices;

        Listener(Port port, AgentOptions options, HeapView view, Notices notices) {
            this.port = port;
            this.options = options;
            this.view = view;
            this.notices = notices;
        }

        @Override
        public void run() {
            while (port.channel().isOpen()) {
                try {
                    serve();
                } catch (OutOfMemoryError e) {
                    // The host's heap is full, perhaps only for now.
                    LockSupport.parkNanos(RETRY_PAUSE.toNanos());
                }
            }
        }

        private void serve() {
            try (Exporter exporter = new Exporter(options, view, notices);
                    Connections connections = new Connections(new Gate(port, new Routes(view, exporter), notices))) {
                while (port.channel().isOpen()) {
                    acceptOne(connections);
                }
            } catch (RuntimeException | LinkageError e) {
                notices.warn("the page and the metrics are off: " + e);
                Connections.drop(port.channel());
            }
        }

        private void acceptOne(Connections connections) {
            try {
                connections.serve(port.channel().accept());
            } catch (IOException | OutOfMemoryError e) {
                // Out of memory or file descriptors, which passes; or closed, which ends the loop.
                LockSupport.parkNanos(port.channel().isOpen() ? RETRY_PAUSE.toNanos() : 0);
            }
        }
    }
}
