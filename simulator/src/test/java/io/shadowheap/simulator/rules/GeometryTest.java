package io.shadowheap.simulator.rules;

import static io.shadowheap.simulator.rules.Sizes.KIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected capacities are those that JDK 17 and 25 report. */
class GeometryTest {
    @ParameterizedTest
    @CsvSource({
        "SERIAL, -Xmx48m, 13184, 1600, 32768",
        "SERIAL, -Xmx47m, 13184, 1600, 32768",
        "SERIAL, -Xmx100m, 27328, 3392, 68288",
        "SERIAL, -Xmx256m, 69952, 8704, 174784",
        "SERIAL, -Xmx1g, 279616, 34944, 699072",
        "SERIAL, -Xmx64m -Xmn10m, 8192, 1024, 55296",
        "PARALLEL, -Xmx48m, 12288, 2048, 32768",
        "PARALLEL, -Xmx100m, 25600, 4096, 68608",
        "PARALLEL, -Xmx256m, 65536, 10752, 175104",
        "PARALLEL, -Xmx1g, 262144, 43520, 699392",
        "PARALLEL, -Xmx64m -Xmn10m, 8192, 1024, 55296",
        "G1, -Xmx64m -Xmn20m, 17408, 3072, 45056"
    })
    void spacesAreRoundedAsHotSpotRoundsThem(Collector collector, String flags, long eden, long survivor, long old) {
        assertThat(Geometry.grown(heap(collector, flags))).isEqualTo(new Spaces(eden * KIB, survivor * KIB, old * KIB));
    }

    @Test
    void aHeapThatMayGrowStartsDividedAtItsInitialSize() {
        assertThat(Geometry.initial(heap(Collector.SERIAL, "-Xms16m -Xmx256m")))
                .isEqualTo(new Spaces(4416 * KIB, 512 * KIB, 10944 * KIB));
    }

    @ParameterizedTest
    @CsvSource({"48m, 1", "2g, 1", "2050m, 2", "4g, 2", "5g, 4", "31g, 16", "100g, 32"})
    void g1RoundsItsRegionUpToAPowerOfTwo(String heap, long regionMib) {
        assertThat(heap(Collector.G1, "-Xmx" + heap).regionBytes()).isEqualTo(regionMib * MIB);
    }

    private static HeapFlags heap(Collector collector, String flags) {
        return FlagReader.apply(FlagReader.defaults(collector, Sizes.GIB), List.of(flags))
                .flags();
    }
}
