package io.shadowheap.agent.lifetimes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MilestonesTest {
    private long countedBytes;
    private final Milestones milestones = new Milestones(() -> countedBytes);

    private void notice(long collection, long atBytes) {
        countedBytes = atBytes;
        milestones.note(collection);
    }

    @Test
    void aLateSweepGetsTheCountOfTheFirstNotice() {
        notice(1, 40);
        notice(1, 60);
        countedBytes = 90;

        assertThat(milestones.between(0, 0, 1, 1)).containsExactly(40);
    }

    @Test
    void edensOfOneSweepKeepTheirOwnSizes() {
        notice(8, 110);
        notice(9, 190);

        assertThat(milestones.between(7, 100, 9, 2)).containsExactly(110, 190);
    }

    @Test
    void collectionsThatNobodyNoticedShareTheBytesEvenly() {
        countedBytes = 190;

        assertThat(milestones.between(7, 100, 10, 3)).containsExactly(130, 160, 190);
    }

    @Test
    void aFullCollectionThatFollowsAYoungOneAddsNoBytes() {
        countedBytes = 190;

        assertThat(milestones.between(7, 100, 9, 1)).containsExactly(190, 190);
    }

    @Test
    void noCountFallsWhenAThreadNotesTooLate() {
        notice(2, 50);
        notice(1, 70);

        assertThat(milestones.between(0, 0, 2, 2)).containsExactly(50, 50);
    }

    @Test
    void aForgottenCollectionIsNotMistakenForANewOne() {
        notice(1, 10);
        countedBytes = 500;

        assertThat(milestones.between(64, 400, 65, 1)).containsExactly(500);
    }
}
