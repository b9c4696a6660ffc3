package io.shadowheap.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Passes messages down a singly linked queue, so that one dead link in old holds every later one. */
final class LinkedPipeline {
    private static final int MESSAGES = 900_000;
    private static final int IN_FLIGHT = 6_000;

    private static final class Link {
        final String message;

        @Nullable
        Link next;

        Link(String message) {
            this.message = message;
        }
    }

    private LinkedPipeline() {}

    static long run(double scale) {
        var inputs = new Inputs(9);
        Link head = new Link("");
        Link tail = head;
        long checksum = 0;
        for (int i = 0; i < MESSAGES * scale; i++) {
            tail.next = new Link(String.join("/", inputs.words(20).split(" ")));
            tail = tail.next;
            if (i >= IN_FLIGHT) {
                head = requireNonNull(head.next);
                checksum += head.message.hashCode();
            }
        }
        return checksum;
    }
}
