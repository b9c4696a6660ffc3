package io.shadowheap.agent.capture.jvm;

import java.util.Arrays;

/** The interval that was set when each thread started, which is when the JVM drew the distance to its first sample. */
final class ThreadEras {
    /** Once there are this many, a middle one makes way: lasting threads are mostly the first or the latest. */
    private static final int MAX_ERAS = 512;

    /** The threads up to this id that belong to no earlier era started under this interval. */
    private record Era(long newestThreadId, int intervalBytes) {}

    private volatile Era[] eras = {};

    /** Notes that this interval is about to be replaced. Called by one thread at a time. */
    void endEra(long newestThreadId, int intervalBytes) {
        Era[] old = eras;
        if (old.length > 0 && old[old.length - 1].newestThreadId >= newestThreadId) {
            return;
        }
        Era[] next = Arrays.copyOf(old, Math.min(old.length + 1, MAX_ERAS));
        if (old.length == MAX_ERAS) {
            System.arraycopy(old, MAX_ERAS / 2 + 1, next, MAX_ERAS / 2, MAX_ERAS / 2 - 1);
        }
        next[next.length - 1] = new Era(newestThreadId, intervalBytes);
        eras = next;
    }

    int intervalBytes(long threadId, int currentBytes) {
        for (Era era : eras) {
            if (threadId <= era.newestThreadId) {
                return era.intervalBytes;
            }
        }
        return currentBytes;
    }
}
