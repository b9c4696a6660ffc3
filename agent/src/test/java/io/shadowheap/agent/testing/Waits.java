package io.shadowheap.agent.testing;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;

/** Tests wait on conditions, for so long that only a fault runs out the time, however busy the machine. */
public final class Waits {
    private Waits() {}

    public static void eventually(ThrowingRunnable assertions) {
        await().atMost(Child.DEADLINE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .untilAsserted(assertions);
    }
}
