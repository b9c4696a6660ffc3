package io.shadowheap.agent.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.HeapChange;
import org.junit.jupiter.api.Test;

class MixedSignsTest {
    private static final long FULL = 1000;

    private MixedSigns signs = new MixedSigns(17);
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
    void theFirstAfterCleanupOnlyPreparesThoughItMovesTheMark() {
        signs.cleanUp(false);

        assertThat(isMixed(40, 50, FULL, 50, true)).isFalse();
        assertThat(isMixed(50, 45, FULL, 45, true)).isTrue();
    }

    @Test
    void noSecondOnePreparesIfTheFirstSharedASweepWithCleanup() {
        signs.pass();
        signs.cleanUp(true);

        assertThat(isMixed(50, 45, FULL, 45, true)).isTrue();
    }

    @Test
    void aPhaseMayBeginWithTheMarkThatTheLastOneLeft() {
        assertThat(isMixed(60, 50, FULL, 50, true)).isTrue();
        assertThat(isMixed(50, 55, FULL, 50, true)).isFalse();
        signs.cleanUp(false);
        assertThat(isMixed(45, 50, FULL, 50, true)).isFalse();

        assertThat(isMixed(50, 50, FULL, 50, true)).isTrue();
    }

    @Test
    void oneThatEmptiesAPinnedRegionIsNotMixed() {
        signs = new MixedSigns(25);
        assertThat(isMixed(10, 20, FULL, 0, true)).isFalse();
        assertThat(isMixed(20, 25, FULL, 25, true)).isFalse();

        signs.cleanUp(true);
        assertThat(isMixed(25, 15, FULL, 15, true)).isTrue();
    }

    @Test
    void oneThatLeavesTheMarkTooIsMixedIfItFollowsAMixedOneAndOverflowed() {
        assertThat(isMixed(0, 0, FULL, 0, true)).isFalse();
        assertThat(isMixed(60, 50, FULL, 50, true)).isTrue();
        assertThat(isMixed(50, 50, FULL, 50, true)).isTrue();
        assertThat(isMixed(50, 55, FULL, 50, true)).isFalse();
    }
}
