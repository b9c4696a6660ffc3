package io.shadowheap.agent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class DemoFlagsTest {
    @Test
    void anotherCollectorReplacesG1AndKeepsTheSizes() {
        assertThat(DemoFlags.with(List.of("-XX:+UseSerialGC")))
                .contains("-XX:+UseSerialGC", "-Xmn32m")
                .noneMatch(flag -> flag.contains("G1"));
    }

    @Test
    void aHeapSizeReplacesEveryDefaultSize() {
        assertThat(DemoFlags.with(List.of("-Xmx32m")))
                .filteredOn(flag -> flag.startsWith("-Xm"))
                .containsExactly("-Xmx32m");
    }

    @Test
    void aRatioIsNotOverruledByTheDefaultYoungSize() {
        assertThat(DemoFlags.with(List.of("-XX:NewRatio=1")))
                .anyMatch(flag -> flag.startsWith("-Xmx"))
                .noneMatch(flag -> flag.startsWith("-Xmn"));
    }

    @Test
    void aWordThatTheJvmWouldTakeForItsMainClassIsRefused() {
        assertThatThrownBy(() -> DemoFlags.with(List.of("Xmx1g"))).hasMessageStartingWith("Xmx1g is not a JVM flag");
    }
}
