package io.shadowheap.agent.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hc.core5.http.EntityDetails;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.nio.AsyncResponseProducer;
import org.apache.hc.core5.http.nio.AsyncServerExchangeHandler;
import org.apache.hc.core5.http.nio.CapacityChannel;
import org.apache.hc.core5.http.nio.DataStreamChannel;
import org.apache.hc.core5.http.nio.ResponseChannel;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.reactor.IOSession;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/** Sends a reply at once. Unlike httpcore's own handlers, it does not read a refused body to its end. */
final class Exchange implements AsyncServerExchangeHandler {
    /** Time for the refusal to reach a client that is still sending. */
    private static final Timeout LINGER = Timeout.ofSeconds(1);

    private final IOSession session;
    private final AsyncResponseProducer reply;

    Exchange(IOSession session, Reply reply) {
        this.session = session;
        this.reply = reply.producer();
    }

    @Override
    public void handleRequest(
            HttpRequest request, @Nullable EntityDetails body, ResponseChannel channel, HttpContext context)
            throws HttpException, IOException {
        if (body != null) {
            session.setSocketTimeout(LINGER);
        }
        reply.sendResponse(channel, context);
    }

    /** Grants no more, so reading stops at the end of the first window. */
    @Override
    public void updateCapacity(CapacityChannel channel) {}

    @Override
    public void consume(ByteBuffer body) {}

    @Override
    public void streamEnd(@Nullable List<? extends Header> trailers) {}

    @Override
    public int available() {
        return reply.available();
    }

    @Override
    public void produce(DataStreamChannel channel) throws IOException {
        reply.produce(channel);
    }

    @Override
    public void failed(Exception cause) {
        reply.failed(cause);
    }

    @Override
    public void releaseResources() {
        reply.releaseResources();
    }
}
