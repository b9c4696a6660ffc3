package io.shadowheap.agent.capture.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DrawsTest {
    @Test
    void aSampleGoesByTheIntervalAtItsThreadsLastOne() {
        Draws draws = new Draws();
        long first = 0x7F00_0000_0000L;
        for (int thread = 0; thread < 500; thread++) {
            assertThat(draws.exchange(first + thread * 2048L, thread)).isEqualTo(Draws.UNKNOWN);
        }
        for (int thread = 0; thread < 500; thread++) {
            assertThat(draws.exchange(first + thread * 2048L, 9999)).isEqualTo(thread);
        }
    }

    @Test
    void aThreadsFirstSampleGoesByTheIntervalAtItsStart() {
        ThreadEras births = new ThreadEras();
        for (int era = 1; era <= 10_000; era++) {
            births.endEra(10L * era, era);
            births.endEra(10L * era, -1);
        }
        assertThat(births.intervalBytes(10, 0)).isEqualTo(1);
        assertThat(births.intervalBytes(11, 0)).isEqualTo(2);
        assertThat(births.intervalBytes(99_985, 0)).isEqualTo(9999);
        assertThat(births.intervalBytes(100_001, 77)).isEqualTo(77);
    }
}
