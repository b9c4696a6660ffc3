package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColdStartIT {
    /** In each setup. */
    private static final int STARTS = Integer.getInteger("shadowheap.coldStarts", 5);

    @ParameterizedTest
    @EnumSource
    void threadsThatContendAndLoadClassesAtOnceAllFinish(Setup setup, @TempDir Path directory) throws IOException {
        for (int start = 0; start < STARTS; start++) {
            Path log = directory.resolve(start + ".log");
            try (Child host = setup.fork("port=off,sample=" + (start % 2 == 0 ? "1k" : "auto"))
                    .flags("-Xlog:exceptions:file=" + log)
                    .start(Host.class)) {
                assertThat(host.exitCode()).as("%s", host).isZero();
                assertThat(host.stdout()).isEqualToIgnoringNewLines("32 finished, 64000 merged");
                assertThat(host.stderrLines()).hasSize(1);
                // The log also has the errors that were swallowed.
                assertThat(Files.readAllLines(log))
                        .noneMatch(line -> line.matches(".*(Circularity|StackOverflow)Error.*"));
            }
        }
    }

    /** Has no lambda, whose linking would load beforehand much of what the threads are to race for. */
    public static final class Host extends Thread {
        private static final String[] FRESH = {
            "java.util.concurrent.ConcurrentSkipListMap",
            "java.util.concurrent.ThreadLocalRandom",
            "java.util.concurrent.atomic.LongAdder",
            "java.util.concurrent.Phaser",
            "java.util.concurrent.Exchanger",
            "java.util.concurrent.locks.StampedLock",
            "java.text.SimpleDateFormat",
            "java.time.ZonedDateTime",
            "java.math.BigDecimal",
            "java.util.Scanner",
            "java.sql.Timestamp",
            "javax.naming.CompositeName",
            "javax.xml.namespace.QName",
            "java.net.HttpCookie",
            "io.shadowheap.agent.capture.sites.Token"
        };
        private static final CountDownLatch GO = new CountDownLatch(1);
        private static final AtomicInteger FINISHED = new AtomicInteger();
        private static final Map<Long, AtomicInteger> MAP = new ConcurrentHashMap<>();

        private final int number;

        private Host(int number) {
            this.number = number;
        }

        public static void main(String[] args) throws InterruptedException {
            Host[] threads = new Host[32];
            for (int i = 0; i < threads.length; i++) {
                threads[i] = new Host(i);
                threads[i].start();
            }
            GO.countDown();
            for (Host thread : threads) {
                thread.join();
            }
            int merged = 0;
            for (AtomicInteger count : MAP.values()) {
                merged += count.get();
            }
            System.out.println(FINISHED + " finished, " + merged + " merged");
        }

        @Override
        public void run() {
            try {
                GO.await();
                for (int i = 0; i < 2000; i++) {
                    // Every other key has the hash 0, so that the map both resizes and grows trees.
                    long key = i % 2 == 0 ? i : (long) i << 32 | i;
                    MAP.putIfAbsent(key, new AtomicInteger());
                    MAP.get(key).incrementAndGet();
                    Class.forName(FRESH[(number + i / 100) % FRESH.length]);
                }
                FINISHED.incrementAndGet();
            } catch (InterruptedException | ClassNotFoundException e) {
                throw new AssertionError(e);
            }
        }
    }
}
