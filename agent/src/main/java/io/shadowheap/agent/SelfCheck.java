package io.shadowheap.agent;

import io.shadowheap.agent.lifetimes.Tracer;
import io.shadowheap.agent.lifetimes.TracerHealth;
import io.shadowheap.agent.support.AgentThreads;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.support.Promise;
import io.shadowheap.agent.view.Health;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the agent's own figures. */
final class SelfCheck {
    private final Notices notices;
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    /** By thread id; a thread that has ended keeps its last reading. */
    private final Map<Long, Long> cpuNanos = new HashMap<>();

    private final Promise<Tracer.Parts> parts = new Promise<>();
    private volatile TracerHealth tracer = new TracerHealth(0, 0, 0, 0, 0);

    SelfCheck(Notices notices) {
        this.notices = notices;
    }

    void watch(Tracer.Parts running) {
        parts.complete(running);
    }

    void update(TracerHealth counts) {
        tracer = counts;
    }

    Health health(Snapshot snapshot) {
        Tracer.Parts running = parts.join();
        TracerHealth counts = tracer;
        List<SiteFigures> own = snapshot.sites().stream()
                .filter(site -> site.site().equals(SiteFigures.AGENT))
                .toList();
        return new Health(
                running.capture().classesRewritten(),
                running.capture().skipped(),
                counts.followed(),
                counts.held(),
                running.sampler().dropped(),
                counts.merged(),
                counts.sweeps(),
                counts.lateSweeps(),
                running.thinning().meanIntervalBytes(),
                cpuNanos(),
                own.stream().mapToLong(SiteFigures::allocatedBytes).sum(),
                own.stream().mapToLong(SiteFigures::liveBytes).sum(),
                notices.warnings());
    }

    private synchronized long cpuNanos() {
        for (Thread thread : AgentThreads.all()) {
            cpuNanos.merge(thread.getId(), Math.max(0, threads.getThreadCpuTime(thread.getId())), Math::max);
        }
        return cpuNanos.values().stream().mapToLong(Long::longValue).sum();
    }
}
