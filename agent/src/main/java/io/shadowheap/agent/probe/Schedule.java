package io.shadowheap.agent.probe;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** A number of probes, each at a random moment of its own interval, so that none keeps step with the host's work. */
public record Schedule(int count, Duration every) {
    public static final int DEFAULT_COUNT = 12;

    /** After a pause longer than this there are no more probes. */
    public static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

    private static final Duration LONGEST_PATIENCE = Duration.ofSeconds(5);

    /** Makes one probe. */
    public interface Probe {
        /** Returns the pause; {@code patience} is how long it may wait for a young collection to follow. */
        Duration run(Duration patience) throws InterruptedException;
    }

    /** Runs the probes, and returns a line that says why if it stopped early. */
    public Optional<String> run(Probe probe) throws InterruptedException {
        SplittableRandom random = new SplittableRandom();
        Duration patience = Collections.min(List.of(every.dividedBy(2), LONGEST_PATIENCE));
        long slotNanos = System.nanoTime();
        for (int done = 1; done <= count; done++) {
            TimeUnit.NANOSECONDS.sleep(slotNanos + random.nextLong(every.toNanos()) - System.nanoTime());
            Duration pause = probe.run(patience);
            if (pause.compareTo(LONGEST_PAUSE) > 0 && done < count) {
                return Optional.of("probe " + done + " paused the application for " + pause.toMillis()
                        + " ms, which is over a second, so there will be no more");
            }
            slotNanos = Math.max(slotNanos + every.toNanos(), System.nanoTime());
        }
        return Optional.empty();
    }
}
