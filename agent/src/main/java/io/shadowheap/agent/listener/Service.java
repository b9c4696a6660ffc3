package io.shadowheap.agent.listener;

import java.io.IOException;
import java.nio.channels.SocketChannel;

/** Answers the clients that the port accepts. */
public interface Service extends AutoCloseable {
    void serve(SocketChannel client) throws IOException;

    /** Whether a full heap has broken one of its classes, so that only a fresh copy of them can serve. */
    boolean isSpoiled();

    @Override
    void close();
}
