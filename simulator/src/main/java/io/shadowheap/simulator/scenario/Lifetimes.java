package io.shadowheap.simulator.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** The slots of objects that live for a time. Time is the number of bytes that the program has allocated. */
final class Lifetimes {
    private final List<Queue> queues = new ArrayList<>();
    private long nextDeath = Long.MAX_VALUE;

    /** Those of one lifetime die in the order of their birth. */
    private static final class Queue {
        final long lifetimeBytes;
        long[] deaths = new long[16];
        int[] slots = new int[16];
        int head;
        int tail;

        Queue(long lifetimeBytes) {
            this.lifetimeBytes = lifetimeBytes;
        }

        void add(int slot, long death) {
            if (tail == slots.length) {
                int end = head + 2 * (tail - head) + 16;
                deaths = Arrays.copyOfRange(deaths, head, end);
                slots = Arrays.copyOfRange(slots, head, end);
                tail -= head;
                head = 0;
            }
            deaths[tail] = death;
            slots[tail++] = slot;
        }

        long nextDeath() {
            return head < tail ? deaths[head] : Long.MAX_VALUE;
        }
    }

    void add(int slot, long now, long lifetimeBytes) {
        long death = now + Math.min(lifetimeBytes, Long.MAX_VALUE - now);
        queue(lifetimeBytes).add(slot, death);
        nextDeath = Math.min(nextDeath, death);
    }

    void expire(long now, IntConsumer release) {
        if (now < nextDeath) {
            return;
        }
        nextDeath = Long.MAX_VALUE;
        for (Queue queue : queues) {
            while (queue.nextDeath() <= now) {
                release.accept(queue.slots[queue.head++]);
            }
            nextDeath = Math.min(nextDeath, queue.nextDeath());
        }
    }

    private Queue queue(long lifetimeBytes) {
        for (Queue queue : queues) {
            if (queue.lifetimeBytes == lifetimeBytes) {
                return queue;
            }
        }
        Queue added = new Queue(lifetimeBytes);
        queues.add(added);
        return added;
    }
}
