package io.shadowheap.simulator.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PromotionGuaranteeTest {
    private final PromotionGuarantee guarantee = new PromotionGuarantee();

    @Test
    void expectsWhatJdk17LogsForTheSamePromotions() {
        guarantee.record(1_896_288);
        assertThat(guarantee.expectedBytes()).isEqualTo(1_896_288);
        guarantee.record(2_922_592);
        assertThat(guarantee.expectedBytes()).isEqualTo(3_179_168);
        guarantee.record(2_855_592);
        assertThat(guarantee.expectedBytes()).isCloseTo(3_368_320, within(1L));
    }

    @Test
    void holdsWhenOldHasRoomForTheUsualPromotionOrForAllOfYoung() {
        guarantee.record(1000);

        assertThat(guarantee.holds(1000, 5000)).isTrue();
        assertThat(guarantee.holds(999, 5000)).isFalse();
        assertThat(guarantee.holds(999, 999)).isTrue();
    }

    @Test
    void promotingNothingLowersTheAverageAndAddsNoPadding() {
        guarantee.record(1000);
        guarantee.record(0);

        assertThat(guarantee.expectedBytes()).isEqualTo(500);
    }
}
