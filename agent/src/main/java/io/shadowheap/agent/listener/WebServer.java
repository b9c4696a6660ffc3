package io.shadowheap.agent.listener;

import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.options.BadOptionException;
import io.shadowheap.agent.options.Listen;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Owns the port. The caller's thread only binds it, and a JVM that nobody looks at loads no library for it. */
public final class WebServer implements AutoCloseable {
    private static final long CLOSE_DEADLINE_MILLIS = 10_000;

    private record Running(Port port, Thread acceptor) {}

    private final @Nullable Running running;

    private WebServer(@Nullable Running running) {
        this.running = running;
    }

    /** Throws a {@link BadOptionException} if the address cannot be listened on. */
    public static WebServer start(AgentOptions options, HeapView view, Notices notices) {
        Listen listen = options.listen();
        if (listen == null) {
            return new WebServer(null);
        }
        Port port = Port.bind(listen);
        Thread acceptor = AgentThreads.create("http-accept", new Acceptor(port, options, view, notices));
        acceptor.start();
        return new WebServer(new Running(port, acceptor));
    }

    /** The page's address; null with {@code port=off}. */
    public @Nullable URI url() {
        return running == null ? null : running.port().url();
    }

    /** Frees the port, and waits for the threads to end. */
    @Override
    public void close() {
        close(CLOSE_DEADLINE_MILLIS);
    }

    public void close(long patienceMillis) {
        if (running == null) {
            return;
        }
        try {
            running.port().channel().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        AgentThreads.join(running.acceptor(), patienceMillis);
    }
}
