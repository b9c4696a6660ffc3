package io.shadowheap.agent.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.shadowheap.agent.mirror.Churn;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.FullGc;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplingIT {
    private static final int MIB = 1 << 20;

    /** One site makes 2 GiB of garbage, and then starts to keep a tenth of what it makes: 128 MiB. */
    static final class LateLeak {
        static volatile Object garbage;

        public static void main(String[] args) throws IOException {
            List<Object> kept = new ArrayList<>();
            for (int i = 0; i < (2048 + 1280) * 1024; i++) {
                garbage = new long[126];
                if (i >= 2048 * 1024 && i % 10 == 0) {
                    kept.add(garbage);
                }
            }
            garbage = kept;
            FullGc.run();
            System.in.read();
        }
    }

    @ParameterizedTest
    @CsvSource({"jvm", "sites"})
    void aSiteThatStartsToSurviveLateIsCaught(String capture) throws IOException {
        try (Child host = Fork.java()
                .flags("-XX:+UseSerialGC", "-Xmn16m", "-Xms300m", "-Xmx300m")
                .agent("port=0,capture=" + capture)
                .start(LateLeak.class)) {
            host.eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_collections_total", "heap=shadow", "kind=full"))
                        .isPositive();
                assertThat(scrape.sum("shadowheap_site_live_bytes", "site=.*LateLeak.*", "class=long.."))
                        .isCloseTo(128.0 * MIB, withinPercentage(35));
            });
        }
    }

    /** Forty threads wake once or so between collections, so each collection finds their TLABs nearly empty. */
    static final class QuietThreads {
        static volatile Object garbage;

        public static void main(String[] args) throws Exception {
            Semaphore work = new Semaphore(0);
            Semaphore done = new Semaphore(0);
            for (int i = 0; i < 40; i++) {
                new Thread(() -> {
                            while (true) {
                                work.acquireUninterruptibly();
                                garbage = new short[500];
                                done.release();
                            }
                        })
                        .start();
            }
            for (int round = 0; round < 400; round++) {
                work.release(40);
                done.acquire(40);
                for (int i = 0; i < 5 * 1024; i++) {
                    garbage = new long[126];
                }
            }
            System.out.println("done");
        }
    }

    @ParameterizedTest
    @CsvSource({"17", "21", "25"})
    void theRoomThatACollectionLeavesUnusedInTlabsIsNotCounted(int jdk) throws IOException {
        try (Child host = Fork.onJdk(jdk)
                .flags("-XX:+UseSerialGC", "-Xmn16m", "-XX:TLABSize=128k", "-XX:-ResizeTLAB")
                .agent("port=0,capture=jvm,sample=16k")
                .start(QuietThreads.class)) {
            host.awaitOutput("done").eventually(scrape -> {
                assertThat(scrape.sum("shadowheap_allocated_bytes_total", "heap=shadow"))
                        .isGreaterThan(1900 * MIB)
                        .isCloseTo(scrape.sum("shadowheap_allocated_bytes_total", "heap=real"), withinPercentage(2));
                assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", "class=short.."))
                        .isLessThan(1.4 * 400 * 40 * 1016);
            });
        }
    }

    /** When main returns, the launcher attaches its thread anew, as native libraries attach theirs. */
    static final class Returner {
        static volatile Object garbage;

        public static void main(String[] args) {
            for (int i = 0; i < 30_000; i++) {
                garbage = new long[1];
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"17", "21", "25"})
    void aNativeThreadAttachesSafelyOnceTheSamplersCodeIsCompiled(int jdk) throws IOException {
        try (Child host = Fork.onJdk(jdk)
                .flags("-Xbatch", "-XX:-TieredCompilation", "-XX:-CreateCoredumpOnCrash")
                .agent("port=off,capture=jvm,sample=all")
                .start(Returner.class)) {
            assertThat(host.exitCode()).as("%s", host).isZero();
        }
    }

    @Test
    void theJvmsSamplerCanOfferEveryObjectFromTheStartOfMain() throws IOException {
        try (Child host = Fork.java()
                .flags("-XX:+UseSerialGC", "-Xmx300m")
                .agent("port=0,capture=jvm,sample=all")
                .start(Churn.class)) {
            host.send("points")
                    .send("gc")
                    .awaitOutput("done gc")
                    .eventually(scrape -> assertThat(scrape.sum(
                                    "shadowheap_site_live_bytes", "site=.*Churn\\.points:.*", "class=long.."))
                            .isEqualTo(5000 * 32));
        }
    }
}
