package io.shadowheap.agent.capture.sites;

import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.recording.Replay;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import io.shadowheap.agent.testing.FullGc;
import io.shadowheap.agent.testing.Setup;
import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.profile.SiteProfile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ObjectSizesIT {
    private static final int EACH = 3000;

    static Stream<Arguments> layouts() {
        return Stream.of(
                        Setup.between(17, 21, "-XX:-UseCompressedOops -XX:-UseCompressedClassPointers"),
                                Setup.since(25, "-XX:-UseCompressedOops"),
                        Setup.since(17, "-XX:ObjectAlignmentInBytes=16"),
                                Setup.since(25, "-XX:+UseCompactObjectHeaders"))
                .flatMap(cases -> cases);
    }

    /** From a recording, since serving is slow while every object is offered. */
    @ParameterizedTest
    @MethodSource("layouts")
    void withSampleAllEachSiteHasExactlyItsObjectsSizes(Setup setup, String flags, @TempDir Path directory)
            throws IOException {
        Path file = directory.resolve("run.rec");
        Fork fork = setup.java().flags(flags.split(" ")).flags("-XX:+UseSerialGC", "-Xmx300m");
        try (Child host = Reports.withBench(fork)
                .agent(setup.options("port=off,sample=all,record=" + file))
                .start(Host.class)) {
            await().atMost(Child.DEADLINE).ignoreExceptions().until(() -> Replay.of(file) != null);
            Map<String, String> sizes = Reports.in(host.awaitOutput("done"));
            assertThat(sizes).hasSize(3);
            eventually(() -> {
                host.send("");
                List<SiteProfile> sites = Replay.of(file).profile().sites();
                sizes.forEach((type, sizeBytes) -> assertThat(sites)
                        .filteredOn(site -> site.site().contains("Host.fill:")
                                && site.className().equals(type))
                        .singleElement()
                        .satisfies(site -> assertThat(site.bytes(Measure.ALLOCATED))
                                .as(type)
                                .isEqualTo(EACH * Long.parseLong(sizeBytes))
                                .isEqualTo(site.bytes(Measure.LIVE))));
            });
        }
    }

    /** Fills at once, and then collects at each line of input. */
    public static final class Host {
        private static final Object[] KEPT = new Object[3 * EACH];

        public static void main(String[] args) throws IOException {
            // Loading these from fill would allocate there.
            Class<?>[] unused = {AbstractMap.SimpleEntry.class, String.class};
            fill();
            for (int i = 0; i < 3; i++) {
                Bench.report(
                        KEPT[i].getClass().getTypeName(),
                        Bench.instrumentation().getObjectSize(KEPT[i]));
            }
            System.out.println("done");
            while (System.in.read() >= 0) {
                FullGc.run();
            }
        }

        private static void fill() {
            for (int i = 0; i < KEPT.length; i += 3) {
                KEPT[i] = new AbstractMap.SimpleEntry<>("key", "value");
                KEPT[i + 1] = new String[5];
                KEPT[i + 2] = new short[19];
            }
        }
    }
}
