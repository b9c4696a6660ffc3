package io.shadowheap.agent.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.HeapChange;
import org.junit.jupiter.api.Test;

class MixedSignsTest {
    private static final long FULL = 1000;

    private final MixedSigns signs = new MixedSigns();
    private long markBytes;

    private boolean isMixed(long oldBefore, long oldAfter, long survivorBytes, long newMarkBytes, boolean alone) {
        MixedSigns.Mark mark = new MixedSigns.Mark(newMarkBytes, newMarkBytes != markBytes, alone, FULL);
        markBytes = newMarkBytes;
        Spaces after = new Spaces(0, survivorBytes, oldAfter);
        return signs.isMixed(new HeapChange(new Spaces(9, 0, oldBefore), after, Spaces.EMPTY, Spaces.EMPTY), mark);
    }

    @Test
    void oneThatLeavesOldAsItWasIsMixedIfItMovedTheMark() {
        assertThat(isMixed(50, 50, 0, 50, true)).isTrue();
        assertThat(isMixed(50, 50, 0, 50, true)).isFalse();
        assertThat(isMixed(40, 40, 0, 40, false)).isFalse();
    }

    @Test
    void oneThatLeavesTheMarkTooIsMixedIfItFollowsAMixedOneAndOverflowed() {
        assertThat(isMixed(0, 0, FULL, 0, true)).isFalse();
        assertThat(isMixed(60, 50, FULL, 50, true)).isTrue();
        assertThat(isMixed(50, 50, FULL, 50, true)).isTrue();
        assertThat(isMixed(50, 55, FULL, 50, true)).isFalse();
    }
}
