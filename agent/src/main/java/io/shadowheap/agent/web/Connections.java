package io.shadowheap.agent.web;

import io.shadowheap.agent.support.AgentThreads;
import java.io.IOException;
import java.nio.channels.Channel;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.URIScheme;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.nio.ServerHttp1IOEventHandler;
import org.apache.hc.core5.http.impl.nio.ServerHttp1StreamDuplexerFactory;
import org.apache.hc.core5.http.nio.AsyncServerExchangeHandler;
import org.apache.hc.core5.http.nio.HandlerFactory;
import org.apache.hc.core5.http.protocol.DefaultHttpProcessor;
import org.apache.hc.core5.http.protocol.HttpProcessor;
import org.apache.hc.core5.http.protocol.ResponseConnControl;
import org.apache.hc.core5.http.protocol.ResponseContent;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.io.Closer;
import org.apache.hc.core5.reactor.HandedChannelReactor;
import org.apache.hc.core5.reactor.IOEventHandler;
import org.apache.hc.core5.reactor.IOReactorConfig;
import org.apache.hc.core5.reactor.ProtocolIOSession;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/**
 * Speaks HTTP to every client on one thread. A connection carries one request, and the oldest makes way for
 * the newest, so stalled clients can neither fill the host's heap nor lock a scraper out.
 */
final class Connections implements AutoCloseable {
    static final int MAX_OPEN = 48;

    private static final IOReactorConfig REACTOR = IOReactorConfig.custom()
            .setSoTimeout(Timeout.ofSeconds(10))
            .setTcpNoDelay(true)
            .build();
    private static final Http1Config LIMITS = Http1Config.custom()
            .setMaxLineLength(8192)
            .setMaxHeaderCount(48)
            .setMaxEmptyLineCount(2)
            .build();
    private static final HttpProcessor HEADERS =
            new DefaultHttpProcessor(new ResponseContent(), new ResponseConnControl());

    private final Deque<SocketChannel> open = new ArrayDeque<>();
    private final Gate gate;
    private @Nullable Loop loop;

    private record Loop(HandedChannelReactor reactor, Thread thread) {}

    Connections(Gate gate) {
        this.gate = gate;
    }

    void serve(SocketChannel channel) throws IOException {
        try {
            open.removeIf(earlier -> !earlier.isOpen());
            if (open.size() == MAX_OPEN) {
                drop(open.removeFirst());
            }
            open.addLast(channel);
            runningReactor().serve(channel);
        } catch (IOException | OutOfMemoryError e) {
            drop(channel);
            throw e;
        }
    }

    private HandedChannelReactor runningReactor() {
        if (loop == null || !loop.thread().isAlive()) {
            HandedChannelReactor reactor = new HandedChannelReactor((session, unused) -> handler(session), REACTOR);
            Thread thread = AgentThreads.create("http", reactor);
            // The host's OutOfMemoryError can end this thread. Its clients are dropped, and the next gets a new one.
            thread.setUncaughtExceptionHandler((ended, error) -> {});
            loop = new Loop(reactor, thread);
            thread.start();
        }
        return loop.reactor();
    }

    private IOEventHandler handler(ProtocolIOSession session) {
        AtomicBoolean asked = new AtomicBoolean();
        HandlerFactory<AsyncServerExchangeHandler> exchanges = (request, context) -> {
            if (asked.getAndSet(true)) {
                session.close(CloseMode.IMMEDIATE);
                throw new HttpException("one request for each connection");
            }
            return new Exchange(session, gate.answer(request));
        };
        return new ServerHttp1IOEventHandler(
                new ServerHttp1StreamDuplexerFactory(HEADERS, exchanges, LIMITS, null, null, null)
                        .create(URIScheme.HTTP.id, session));
    }

    static void drop(Channel channel) {
        Closer.closeQuietly(channel);
    }

    @Override
    public void close() {
        open.forEach(Connections::drop);
        if (loop != null) {
            loop.reactor().close();
            try {
                loop.thread().join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
