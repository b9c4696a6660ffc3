package io.shadowheap.agent.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class SamplerTest {
    private static final class Tally implements Nursery {
        long bytes;
        int samples;
        int backlog;
        Runnable trouble = () -> {};

        @Override
        public int backlog() {
            return backlog;
        }

        @Override
        public boolean isAttended() {
            return true;
        }

        @Override
        public void add(Newborn newborn, Object object) {
            trouble.run();
            bytes += newborn.weightBytes;
            samples++;
        }
    }

    private final Tally tally = new Tally();
    private final Sampler sampler = new Sampler(new Thinning(64L * 1024, Budget.JVM));

    @Test
    void aStarvedAgentGetsFewerSamplesThatStandForTheSameBytes() {
        sampler.open(tally);
        tally.backlog = 1024;
        for (int i = 0; i < 100_000; i++) {
            sampler.offer(new Object(), 16, 16 * 1024);
        }
        assertThat(tally.samples).isLessThan(2000);
        assertThat(tally.bytes).isCloseTo(100_000L * 16 * 1024, withinPercentage(0.1));
    }

    @Test
    void anAgentThatStallsStillGetsEveryObjectWhenAllAreAskedFor() {
        Sampler all = new Sampler(new Thinning(0L, Budget.SITES));
        all.open(tally);
        tally.backlog = 10_000;
        tally.bytes = 0;

        for (int i = 0; i < 1001; i++) {
            all.offer(new Object(), 16, 16);
        }

        assertThat(tally.bytes).isEqualTo(1001 * 16);
    }

    @Test
    void aFaultOnAHostsThreadIsThrownOnTheAgents() {
        sampler.open(tally);
        tally.trouble = () -> {
            throw new NoClassDefFoundError("gone");
        };
        sampler.offer(new Object(), 16, 1 << 20);
        assertThatThrownBy(sampler::check).hasMessageContaining("gone");
    }

    @Test
    void aFullHeapCostsOneSample() {
        sampler.open(tally);
        tally.trouble = () -> {
            throw new OutOfMemoryError();
        };
        assertThatThrownBy(() -> sampler.offer(new Object(), 16, 1 << 20)).isInstanceOf(OutOfMemoryError.class);
        sampler.check();
        assertThat(sampler.droppedBytes()).isEqualTo(1 << 20);
    }

    @Test
    void aKindThatStartsToSurviveIsSoonFollowedClosely() {
        Kinds kinds = new Kinds();
        for (int update = 0; update < 1000; update++) {
            kinds.judged(1, 100 << 20, false);
            kinds.update();
        }
        assertThat(kinds.sparseness(1)).isGreaterThan(20);
        for (int update = 0; update < 3; update++) {
            kinds.judged(1, 100 << 20, true);
            kinds.update();
        }
        assertThat(kinds.sparseness(1)).isLessThan(2);
    }
}
