package io.shadowheap.agent.report;

import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.agent.testing.FixedView;
import java.util.stream.IntStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class HypothesisTest {
    /** Rates of survival by age, each with the same error. */
    private static List<Hypothesis> tried(double standardError, double... rates) {
        FixedView view = new FixedView();
        view.survival = IntStream.range(0, rates.length)
                .mapToObj(i -> new AgeStep(i + 1, rates[i], standardError, 0))
                .toList();
        return Hypothesis.of(view.profile());
    }

    @Test
    void theWeakOneNeedsMostBytesToDieAtOnce() {
        assertThat(tried(0.01, 0.03).get(0))
                .extracting(Hypothesis::verdict, Hypothesis::evidence)
                .containsExactly(Hypothesis.Verdict.HOLDS, "97.0% of the bytes allocated die before their first collection.");
        assertThat(tried(0.01, 0.6).get(0).verdict()).isEqualTo(Hypothesis.Verdict.FAILS);
        assertThat(tried(0.01).get(0).verdict()).isEqualTo(Hypothesis.Verdict.UNKNOWN);
    }

    @Test
    void theStrongOneNeedsSurvivalToRiseAndNotFallBack() {
        assertThat(tried(0.01, 0.1, 0.8, 0.99).get(1).verdict()).isEqualTo(Hypothesis.Verdict.HOLDS);
        assertThat(tried(0.01, 0.9, 0.2).get(1).verdict()).isEqualTo(Hypothesis.Verdict.FAILS);
        assertThat(tried(0.01, 0.1, 0.8, 0.3, 0.99).get(1))
                .extracting(Hypothesis::verdict, Hypothesis::evidence)
                .containsExactly(
                        Hypothesis.Verdict.HOLDS_PARTLY,
                        "Survival rises from 10% at collection 1 to 80% at collection 2, then falls to 30% at"
                                + " collection 3: many objects die in middle age.");
    }

    @Test
    void aDipWithinTheSamplingErrorIsNoException() {
        assertThat(tried(0.1, 0.1, 0.9, 0.7).get(1).verdict()).isEqualTo(Hypothesis.Verdict.HOLDS);
        assertThat(tried(0.3, 0.1, 0.9).get(1).verdict()).isEqualTo(Hypothesis.Verdict.UNKNOWN);
    }
}
