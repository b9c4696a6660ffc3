package io.shadowheap.agent.recording;

import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.BornLarge;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.List;
import java.util.function.Consumer;

/**
 * Passes a trace on with all of the application's objects under one origin. Predictions pool the sites, and keeping
 * figures for each is much of the cost of a replay.
 */
public final class WithoutSites implements Consumer<TraceEvent> {
    private final Consumer<TraceEvent> listener;

    public WithoutSites(Consumer<TraceEvent> listener) {
        this.listener = listener;
    }

    @Override
    public void accept(TraceEvent event) {
        if (event instanceof Tick tick) {
            listener.accept(new Tick(tick.atMillis(), tick.countedBytes(), agents(tick.allocations()), tick.heap()));
        } else if (event instanceof BornLarge born) {
            listener.accept(new BornLarge(pooled(born.sample()), born.followed()));
        } else if (event instanceof Collected collected) {
            listener.accept(pooled(collected));
        } else if (!(event instanceof FrameSeen || event instanceof StackSeen || event instanceof OriginSeen)) {
            listener.accept(event);
        }
    }

    private static List<Allocations> agents(List<Allocations> all) {
        return all.stream().filter(each -> each.origin() == OriginSeen.AGENT).toList();
    }

    private static Collected pooled(Collected event) {
        return new Collected(
                event.atMillis(),
                event.kind(),
                event.cause(),
                event.pauseMillis(),
                event.countedBytes(),
                event.heap(),
                event.policy(),
                event.blurred(),
                event.survivors().stream().map(WithoutSites::pooled).toList(),
                event.died());
    }

    private static Sample pooled(Sample sample) {
        return sample.origin() == OriginSeen.AGENT
                ? sample
                : new Sample(
                        sample.id(), OriginSeen.OTHER, sample.sizeBytes(), sample.weightBytes(), sample.birthBytes());
    }
}
