package io.shadowheap.agent.web;

import io.shadowheap.agent.support.AgentThreads;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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
import org.apache.hc.core5.reactor.IOReactorShutdownException;
import org.apache.hc.core5.reactor.ProtocolIOSession;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/**
 * Speaks HTTP to every client on one thread. A connection carries one request, and the oldest makes way for
 * the newest, so stalled clients can neither fill the host's heap nor lock a scraper out.
 */
final class Connections implements AutoCloseable {
    private static final int MAX_OPEN = 48;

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

    private final Queue<SocketChannel> open = new ConcurrentLinkedQueue<>();
    private final Outbox outbox = new Outbox();
    private final Gate gate;
    private final Mishaps mishaps;
    private volatile @Nullable Loop loop;

    private record Loop(HandedChannelReactor reactor, Thread thread) {}

    Connections(Gate gate, Mishaps mishaps) {
        this.gate = gate;
        this.mishaps = mishaps;
    }

    void serve(SocketChannel channel) throws IOException {
        open.removeIf(earlier -> !earlier.isOpen());
        if (open.size() == MAX_OPEN) {
            Closer.closeQuietly(open.remove());
        }
        open.add(channel);
        try {
            runningReactor().serve(channel);
        } catch (IOReactorShutdownException ending) {
            // Its thread has just failed. The next client gets a new one.
            loop = null;
            channel.close();
        }
    }

    private HandedChannelReactor runningReactor() {
        Loop running = loop;
        if (running == null || !running.thread().isAlive()) {
            HandedChannelReactor reactor = new HandedChannelReactor((session, unused) -> handler(session), REACTOR);
            Thread thread = AgentThreads.create("http", reactor);
            thread.setContextClassLoader(Connections.class.getClassLoader());
            thread.setUncaughtExceptionHandler((ended, error) -> abandon(error));
            running = new Loop(reactor, thread);
            loop = running;
            thread.start();
        }
        return running.reactor();
    }

    /** The host's OutOfMemoryError can end the thread. Its clients are dropped, and the next gets a new one. */
    private void abandon(Throwable error) {
        loop = null;
        try {
            mishaps.blameOnFullHeap(error);
            open.forEach(Closer::closeQuietly);
        } catch (OutOfMemoryError stillFull) {
            // The JVM would print it. The clients that are left make way for later ones.
        }
    }

    private IOEventHandler handler(ProtocolIOSession session) {
        AtomicBoolean asked = new AtomicBoolean();
        HandlerFactory<AsyncServerExchangeHandler> exchanges = (request, context) -> {
            if (asked.getAndSet(true)) {
                session.close(CloseMode.IMMEDIATE);
                throw new HttpException("one request for each connection");
            }
            Reply reply = gate.answer(request);
            outbox.add(session.channel(), reply.bodyBytes());
            return new Exchange(session, reply);
        };
        return new ServerHttp1IOEventHandler(
                new ServerHttp1StreamDuplexerFactory(HEADERS, exchanges, LIMITS, null, null, null)
                        .create(URIScheme.HTTP.id, session));
    }

    @Override
    public void close() {
        open.forEach(Closer::closeQuietly);
        Loop running = loop;
        if (running != null) {
            running.reactor().close();
            AgentThreads.join(running.thread(), 0);
        }
    }
}
