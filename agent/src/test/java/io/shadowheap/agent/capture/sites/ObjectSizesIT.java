package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.Fork;
import java.io.IOException;
import java.util.AbstractMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectSizesIT {
    private static final int EACH = 3000;

    @ParameterizedTest
    @CsvSource({
        "17, -XX:-UseCompressedOops -XX:-UseCompressedClassPointers",
        "21, -XX:ObjectAlignmentInBytes=16",
        "25, -XX:+UseCompactObjectHeaders"
    })
    void withSampleAllEachSiteHasExactlyItsObjectsSizes(int jdk, String flags) throws IOException {
        Fork fork = Fork.onJdk(jdk).flags(flags.split(" ")).flags("-XX:+UseSerialGC", "-Xmx300m");
        try (Child host = Reports.withBench(fork).agent("port=0,sample=all").start(Host.class)) {
            Map<String, String> sizes = Reports.in(host.awaitOutput("done"));

            assertThat(sizes).hasSize(3);
            host.eventually(scrape -> sizes.forEach((type, sizeBytes) -> {
                String[] filters = {"site=.*Host\\.fill:.*", "class=" + Pattern.quote(type)};
                assertThat(scrape.sum("shadowheap_site_allocated_bytes_total", filters))
                        .as(type)
                        .isEqualTo(EACH * Double.parseDouble(sizeBytes))
                        .isEqualTo(scrape.sum("shadowheap_site_live_bytes", filters));
            }));
        }
    }

    public static final class Host {
        private static final Object[] KEPT = new Object[3 * EACH];

        public static void main(String[] args) throws IOException {
            // Loading these from fill would allocate there.
            Class<?>[] unused = {AbstractMap.SimpleEntry.class, String.class};
            fill();
            System.gc();
            for (int i = 0; i < 3; i++) {
                Bench.report(
                        KEPT[i].getClass().getTypeName(),
                        Bench.instrumentation().getObjectSize(KEPT[i]));
            }
            System.out.println("done");
            System.in.readAllBytes();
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
