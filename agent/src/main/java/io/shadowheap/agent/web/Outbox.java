package io.shadowheap.agent.web;

import io.shadowheap.simulator.rules.Sizes;
import java.nio.channels.Channel;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.hc.core5.io.Closer;

/** Bounds the memory of the replies that clients have yet to read, by dropping the clients that have waited longest. */
final class Outbox {
    /** A few of the largest replies. The newest is sent whatever its size. */
    private static final long MAX_BYTES = 8 * Sizes.MIB;

    private record Entry(Channel client, long bodyBytes) {}

    private final Deque<Entry> waiting = new ArrayDeque<>();

    /** Counts a reply until its connection closes. */
    synchronized void add(Channel client, long bodyBytes) {
        waiting.removeIf(entry -> !entry.client().isOpen());
        long bytes = bodyBytes + waiting.stream().mapToLong(Entry::bodyBytes).sum();
        while (bytes > MAX_BYTES && !waiting.isEmpty()) {
            Entry oldest = waiting.remove();
            Closer.closeQuietly(oldest.client());
            bytes -= oldest.bodyBytes();
        }
        waiting.add(new Entry(client, bodyBytes));
    }
}
