package io.shadowheap.agent.attach;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Bounds a wait for something that another process does. */
final class Deadline {
    private static final long POLL_NANOS = 5_000_000;

    private final Duration patience;
    private final long startNanos = System.nanoTime();

    Deadline(Duration patience) {
        this.patience = patience;
    }

    /** Rests briefly or, if the time is up, fails with this line, in which {@code %d} is the seconds waited. */
    void pause(String line) {
        if (System.nanoTime() - startNanos > patience.toNanos()) {
            throw new AttachException(line.replace("%d", Long.toString(patience.toSeconds())));
        }
        LockSupport.parkNanos(POLL_NANOS);
    }
}
