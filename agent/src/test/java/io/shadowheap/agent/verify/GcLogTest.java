package io.shadowheap.agent.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Spaces;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GcLogTest {
    @ParameterizedTest
    @ValueSource(strings = {"Heap after GC", "Heap After GC"})
    void oldIsReadBeforeAndAfterInEachReleasesSpelling(String heading) {
        List<String> log = List.of(
                "[0.1s] GC(0)    the space 4K,  25% used [0x1000, 0x1400, 0x2000)",
                "[0.1s] GC(0) " + heading + " invocations=1 (full 1):",
                "[0.1s] GC(0)    the space 4K,  50% used [0x1000, 0x1800, 0x2000)",
                "[0.1s] GC(0) Pause Full (System.gc()) 1M->1M(35M) 7.726ms");

        assertThat(GcLog.read(log, 0)).containsExactly(new Pause(CollectionKind.FULL, 1024, new Spaces(0, 0, 2048)));
    }
}
