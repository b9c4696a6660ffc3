package io.shadowheap.agent.metrics;

import io.prometheus.metrics.config.PrometheusProperties;
import io.prometheus.metrics.expositionformats.ExpositionFormatWriter;
import io.prometheus.metrics.expositionformats.ExpositionFormats;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.view.HeapView;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A private Prometheus registry, written out in the format that a scraper asks for. */
public final class Exporter implements AutoCloseable {
    /** Built from the defaults: the client's system properties and files are the host's, for its own metrics. */
    private final ExpositionFormats formats =
            ExpositionFormats.init(PrometheusProperties.builder().build());

    private final PrometheusRegistry registry = new PrometheusRegistry();
    private @Nullable JvmSeries jvm;

    public Exporter(AgentOptions options, HeapView view, Notices notices) {
        registry.register(new ViewCollector(view, options));
        if (!options.jvmMetrics()) {
            return;
        }
        if (ModuleLayer.boot().findModule("java.logging").isEmpty()) {
            notices.warn("the jvm_* series are off, since Micrometer needs the java.logging module; add it");
            return;
        }
        try {
            jvm = new JvmSeries(registry, options.application());
        } catch (RuntimeException e) {
            notices.warn("the jvm_* series are off (" + e + "); silence this with jvm_metrics=off");
        }
    }

    /** Writes one scrape for this Accept header, and returns its content type. */
    public String scrape(@Nullable String accept, OutputStream out) throws IOException {
        ExpositionFormatWriter writer = formats.findWriter(accept);
        writer.write(out, registry.scrape());
        return writer.getContentType();
    }

    @Override
    public void close() {
        if (jvm != null) {
            jvm.close();
        }
    }
}
