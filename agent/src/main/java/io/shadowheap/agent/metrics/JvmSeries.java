package io.shadowheap.agent.metrics;

import io.micrometer.core.instrument.Clock;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.jvm.ClassLoaderMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.util.List;

/** Micrometer's usual series, which the common JVM dashboards read. */
final class JvmSeries implements AutoCloseable {
    private final JvmGcMetrics gc = new JvmGcMetrics();
    private final PrometheusMeterRegistry meters;

    /** In a field because Micrometer holds what it measures only weakly. */
    private final List<MeterBinder> binders = List.of(
            new JvmMemoryMetrics(),
            new ThreadStates(),
            new JvmThreadMetrics(),
            new ClassLoaderMetrics(),
            new ProcessorMetrics(),
            new UptimeMetrics(),
            new FileDescriptorMetrics(),
            gc);

    JvmSeries(PrometheusRegistry registry, String application) {
        meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT, registry, Clock.SYSTEM);
        meters.config().commonTags("application", application);
        binders.forEach(binder -> binder.bindTo(meters));
    }

    @Override
    public void close() {
        gc.close();
        meters.close();
    }
}
