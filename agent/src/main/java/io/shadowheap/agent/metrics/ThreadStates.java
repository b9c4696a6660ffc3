package io.shadowheap.agent.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.BaseUnits;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.Words;

/**
 * Takes the place of Micrometer's {@code jvm.threads.states} if it is bound first. That one has the JVM describe every
 * thread once for each state, which with 2,000 threads allocates megabytes at each scrape.
 */
final class ThreadStates implements MeterBinder {
    @Override
    public void bindTo(MeterRegistry registry) {
        for (Thread.State state : Thread.State.values()) {
            Gauge.builder("jvm.threads.states", state, ThreadStates::count)
                    .tag("state", Words.of(state).replace('_', '-'))
                    .description("The current number of threads")
                    .baseUnit(BaseUnits.THREADS)
                    .register(registry);
        }
    }

    private static double count(Thread.State state) {
        return (double) AgentThreads.platformThreads()
                .filter(thread -> thread.getState() == state)
                .count();
    }
}
