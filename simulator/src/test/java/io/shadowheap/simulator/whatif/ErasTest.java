package io.shadowheap.simulator.whatif;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shadowheap.simulator.demography.AgeCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ErasTest {
    private static final long RUN_BYTES = 2400 * MIB;

    /** Twelve censuses; at each, a tenth of what was born within its objects' lifetime is alive. */
    private static List<Look> looks(IntUnaryOperator lifeMebibytes) {
        List<Look> looks = new ArrayList<>();
        for (int probe = 0; probe < 12; probe++) {
            long atBytes = (100 + 200 * probe) * MIB;
            AgeCensus census = new AgeCensus();
            census.cover(0, atBytes);
            for (long age = 0; age < lifeMebibytes.applyAsInt(probe) * MIB; age += MIB / 4) {
                census.addAlive(age, MIB / 40.0);
            }
            looks.add(new Look(atBytes, census, 1));
        }
        return looks;
    }

    @Test
    void objectsBornWhileACacheFillsLiveLongerThanLaterOnes() {
        List<Look> looks = looks(probe -> probe < 3 ? 64 : 8);
        Eras eras = Eras.fit(looks, RUN_BYTES, UnaryOperator.identity());

        assertThat(Eras.differ(looks, RUN_BYTES)).isTrue();
        assertThat(eras.at(100.0 * MIB).at(32.0 * MIB)).isCloseTo(0.1, within(0.015));
        assertThat(eras.at(2000.0 * MIB).at(32.0 * MIB)).isLessThan(0.005);
        assertThat(eras.at(2000.0 * MIB).at(4.0 * MIB)).isCloseTo(0.1, within(0.001));
    }

    @Test
    void censusesThatMeetBatchesAtDifferentPointsShowNoChange() {
        assertThat(Eras.differ(looks(probe -> 8 + probe * 29 % 56), RUN_BYTES)).isFalse();
    }
}
