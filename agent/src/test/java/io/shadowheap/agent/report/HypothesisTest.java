package io.shadowheap.agent.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.simulator.profile.AgeStep;
import io.shadowheap.simulator.profile.Nepotism;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HypothesisTest {
    /** Rates of survival by age, each with the same error. */
    private static List<Hypothesis> tried(double standardError, double... rates) {
        FixedView view = new FixedView();
        view.nepotism = new Nepotism(0, new Nepotism.Share("all", "other", 0, 0, 0), List.of());
        view.survival = IntStream.range(0, rates.length)
                .mapToObj(i -> new AgeStep(i + 1, rates[i], standardError, 0))
                .toList();
        return Hypothesis.of(view.profile());
    }

    @Test
    void theWeakOneNeedsMostBytesToDieAtOnce() {
        assertThat(tried(0.01, 0.03).get(0))
                .extracting(Hypothesis::verdict, Hypothesis::evidence)
                .containsExactly(
                        Hypothesis.Verdict.HOLDS, "97.0% of the bytes allocated die before their first collection.");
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

    @ParameterizedTest
    @CsvSource({"3,0,0,UNKNOWN", "4,0,50,HOLDS", "4,0,300,UNKNOWN", "4,80,10,HOLDS", "4,600,50,FAILS"})
    void theThirdFailsWhereMuchOfWhatSurvivesIsDead(
            int comparisons, long bytes, long error, Hypothesis.Verdict verdict) {
        FixedView view = new FixedView();
        view.nepotism = new Nepotism(comparisons, new Nepotism.Share("all", "other", 1000, bytes, error), List.of());
        assertThat(Hypothesis.of(view.profile()).get(2).verdict()).isEqualTo(verdict);
    }

    @Test
    void aDipWithinTheSamplingErrorIsNoException() {
        assertThat(tried(0.1, 0.1, 0.9, 0.7).get(1).verdict()).isEqualTo(Hypothesis.Verdict.HOLDS);
        assertThat(tried(0.3, 0.1, 0.9).get(1).verdict()).isEqualTo(Hypothesis.Verdict.UNKNOWN);
    }
}
