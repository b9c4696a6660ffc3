package io.shadowheap.agent.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shadowheap.agent.options.AgentOptions;
import io.shadowheap.agent.support.Notices;
import io.shadowheap.agent.testing.Child;
import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.agent.testing.FullGc;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExporterTest {
    private final FixedView view = new FixedView();

    static Exporter exporter(FixedView view, String options) {
        return new Exporter(AgentOptions.parse("application=shop," + options, false), view, new Notices(System.err));
    }

    static Scrape scrape(Exporter exporter) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            exporter.scrape(null, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Scrape(out.toString(StandardCharsets.UTF_8));
    }

    private Scrape scrape() {
        try (Exporter exporter = exporter(view, "jvm_metrics=off")) {
            return scrape(exporter);
        }
    }

    @Test
    void eachFigureHasItsSeries() {
        List<String> lines = scrape().text()
                .replaceAll("application=\"shop\",?|,application=\"shop\"|(?m)^shadowheap_|\"|(?m)\\.0$", "")
                .replace("{}", "")
                .lines()
                .toList();

        assertThat(lines).containsAll("""
                info{capture=sites,collector=g1,java_version=17.0.1,mirrored=true} 1
                watched_seconds 1.5
                space_used_bytes{heap=shadow,space=eden} 11
                space_used_bytes{heap=real,space=survivor} 21
                space_capacity_bytes{heap=shadow,space=old} 130
                space_capacity_bytes{heap=real,space=eden} 200
                heap_used_bytes{heap=shadow} 36
                heap_used_bytes{heap=real} 63
                age_bytes{age=1,heap=shadow} 101
                age_bytes{age=15,heap=real} 215
                tenuring_threshold{heap=shadow} 7
                tenuring_threshold{heap=real} 8
                survivor_target_bytes{heap=shadow} 60
                allocated_bytes_total{heap=shadow} 1000
                allocated_bytes_total{heap=real} 1010
                survived_bytes_total{heap=shadow} 32
                survived_bytes_total{heap=real} 42
                promoted_bytes_total{heap=shadow} 33
                promoted_bytes_total{heap=real} 43
                tenured_bytes_total{heap=shadow,reason=dynamic_age} 33
                tenured_bytes_total{heap=shadow,reason=overflow} 0
                collections_total{heap=shadow,kind=young} 5
                collections_total{heap=real,kind=young} 6
                pause_seconds_total{heap=real} 0.25
                tlab_waste_bytes_total{heap=shadow} 31
                inherited_bytes{heap=shadow,space=old} 3
                humongous_bytes{heap=shadow} 34
                unfollowed_bytes_total{heap=shadow} 35
                understated_collections_total{heap=real} 4
                drift_ratio{quantity=allocated} 0.5
                drift_window_bytes{heap=shadow,quantity=allocated} 150
                drift_window_bytes{heap=real,quantity=allocated} 100
                drift_within_tolerance{quantity=allocated} 0
                drift_within_tolerance{quantity=promoted} 1
                site_allocated_bytes_total{class=byte[],site=com.shop.Cart.add:42} 900
                site_promoted_bytes_total{class=byte[],site=com.shop.Cart.add:42} 70
                site_live_bytes{class=byte[],site=com.shop.Cart.add:42} 60
                site_live_bytes{class=other,site=shadowheap} 0
                agent_classes_rewritten_total 51
                agent_skipped_total{reason=too_large} 52
                agent_samples_followed_total 53
                agent_samples_held 54
                agent_samples_dropped_total 55
                agent_samples_merged_total 56
                agent_sweeps_total 57
                agent_late_sweeps_total 58
                agent_sample_interval_bytes 59
                agent_cpu_seconds_total 2.5
                agent_allocated_bytes_total 61
                agent_live_bytes 62
                agent_notices 1
                """.lines().toList());
    }

    @Test
    void aRatioToNothingIsAbsent() {
        assertThat(scrape().series("shadowheap_drift_ratio", "quantity=promoted"))
                .isEmpty();
    }

    @Test
    void withoutAMirrorOnlyWhatIsTrueAppears() {
        view.collector = Collector.ZGC;

        Scrape scrape = scrape();

        assertThat(scrape.sum("shadowheap_allocated_bytes_total", "heap=shadow"))
                .isEqualTo(1000);
        assertThat(scrape.sum("shadowheap_site_allocated_bytes_total")).isEqualTo(900);
        assertThat(scrape.sum("shadowheap_site_live_bytes")).isEqualTo(60);
        assertThat(scrape.text()).doesNotContain("promoted", "_space_", "_age_", "tenur", "drift", "understated");
    }

    @Test
    void whatIfHeapsAreNamedByTheirFlagsAndTakeTheirSeriesFromTheSites() {
        view.sites = IntStream.range(0, 500)
                .mapToObj(line -> new SiteFigures("Shop.main:" + line, "byte[]", 900, 80, 70, 60))
                .toList();
        int seriesWithout = scrape().all().size();
        view.whatIf = List.of("-Xmn1m", "-Xmn2m", "-Xmn3m", "-Xmn4m -XX:SurvivorRatio=4");

        try (Exporter exporter = exporter(view, "jvm_metrics=off,whatif=" + String.join(",whatif=", view.whatIf))) {
            Scrape scrape = scrape(exporter);

            assertThat(scrape.sum("shadowheap_promoted_bytes_total", "heap=-Xmn4m -XX:SurvivorRatio=4"))
                    .isEqualTo(33);
            assertThat(scrape.series("shadowheap_tenuring_threshold", "heap=-Xmn.*"))
                    .hasSize(4);
            assertThat(scrape.all()).hasSizeLessThanOrEqualTo(seriesWithout);
        }
    }

    @Test
    void withoutLifetimesNothingIsCalledLive() {
        view.followsLifetimes = false;

        assertThat(scrape().text()).contains("site_allocated").doesNotContain("site_live", "site_promoted");
    }

    @Test
    void aScrapeReadsOneSnapshot() {
        AtomicInteger reads = new AtomicInteger();
        view.beforeSnapshot = reads::incrementAndGet;

        scrape();

        assertThat(reads).hasValue(1);
    }

    @Test
    void theUsualJvmSeriesCarryTheApplicationAndOutliveACollection() {
        try (Exporter exporter = exporter(view, "")) {
            FullGc.run();

            await().atMost(Child.DEADLINE)
                    .untilAsserted(() -> assertThat(scrape(exporter).sum("jvm_gc_pause_seconds_count"))
                            .isPositive());
            Scrape scrape = scrape(exporter);
            assertThat(scrape.sum("jvm_memory_used_bytes", "area=heap")).isPositive();
            assertThat(scrape.sum("jvm_threads_live_threads")).isPositive();
            assertThat(scrape.sum("jvm_gc_max_data_size_bytes")).isPositive();
            assertThat(scrape.all())
                    .allSatisfy(series -> assertThat(series.labels()).containsEntry("application", "shop"));
        }
    }

    @Test
    void theJvmSeriesCanBeSwitchedOff() {
        assertThat(scrape().all()).allMatch(series -> series.name().startsWith("shadowheap_"));
    }

    @Test
    void namesThatReadAlikeAreOneSeries() {
        view.sites = Stream.of(
                        "a\ud800", "a\ud801", "x" + "n".repeat(500), "y" + "n".repeat(500), "q\"\\\né", "q\"\\\né")
                .map(site -> new SiteFigures(site, "Same", 1, 0, 0, 0))
                .toList();

        assertThat(scrape().series("shadowheap_site_allocated_bytes_total", "class=Same"))
                .allMatch(series -> series.value() == 2)
                .extracting(series -> series.labels().get("site"))
                .containsExactlyInAnyOrder("a?", "..." + "n".repeat(400), "q\\\"\\\\\\né");
    }
}
