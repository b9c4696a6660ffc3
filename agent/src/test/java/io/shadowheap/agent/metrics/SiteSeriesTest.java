package io.shadowheap.agent.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.agent.testing.Scrape;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SiteSeriesTest {
    private static final String ALLOCATED = "shadowheap_site_allocated_bytes_total";
    private static final String PROMOTED = "shadowheap_site_promoted_bytes_total";
    private static final String LIVE = "shadowheap_site_live_bytes";

    private final FixedView view = new FixedView();
    private final Map<String, SiteFigures> sites = new LinkedHashMap<>();
    private final Exporter exporter = ExporterTest.exporter(view, "jvm_metrics=off");

    private void put(String site, long allocatedBytes, long promotedBytes, long liveBytes) {
        sites.put(site, new SiteFigures(site, "byte[]", allocatedBytes, 0, promotedBytes, liveBytes));
    }

    private void crowd(long bytes) {
        IntStream.range(0, 1000).forEach(i -> put("crowd" + i, bytes, bytes, bytes));
    }

    private Scrape scrape() {
        view.sites = List.copyOf(sites.values());
        view.pass(15_000);
        return ExporterTest.scrape(exporter);
    }

    private static Map<String, Double> bySite(Scrape scrape, String name) {
        return scrape.series(name).stream()
                .collect(Collectors.toMap(series -> series.labels().get("site"), Scrape.Series::value));
    }

    @Test
    void theTopSiteByAnyMeasureIsListedAndSoIsTheAgent() {
        crowd(10);
        put("allocates", 5000, 0, 0);
        put("promotes", 1, 5000, 0);
        put("keeps", 1, 0, 5000);

        assertThat(bySite(scrape(), ALLOCATED))
                .hasSize(ViewCollector.SITE_ROWS)
                .containsKeys("allocates", "promotes", "keeps", SiteFigures.AGENT, SiteFigures.OTHER);
    }

    @Test
    void aSiteThatIsBusyOfLateDisplacesOnesThatWereBusyLongAgo() {
        crowd(1_000_000);
        put("late", 7, 0, 0);
        assertThat(bySite(scrape(), ALLOCATED)).doesNotContainKey("late");
        view.pass(3_600_000);

        put("late", 1007, 0, 0);

        assertThat(bySite(scrape(), ALLOCATED)).containsEntry("late", 1000.0);
    }

    @Test
    void aNarrowLeadDisplacesNobody() {
        crowd(100);
        Set<String> listed = bySite(scrape(), ALLOCATED).keySet();

        sites.keySet().stream()
                .filter(site -> !listed.contains(site))
                .toList()
                .forEach(site -> put(site, 110, 110, 110));

        assertThat(bySite(scrape(), ALLOCATED).keySet()).isEqualTo(listed);
    }

    @Test
    void aPromotionTakenBackComesOutOfLaterOnes() {
        put("site", 100, 50, 0);
        scrape();

        put("site", 100, 40, 0);
        assertThat(bySite(scrape(), PROMOTED)).containsEntry("site", 50.0).containsEntry("other", 0.0);
        put("site", 100, 55, 0);
        assertThat(bySite(scrape(), PROMOTED)).containsEntry("site", 55.0).containsEntry("other", 0.0);
    }

    @Property(tries = 5, seed = "1")
    void asSitesComeAndGoCountersNeverFallAndAddUp(@ForAll long seed) {
        SiteSeriesTest run = new SiteSeriesTest();
        Random random = new Random(seed);
        Scrape before = run.scrape();
        for (int round = 1; round <= 8; round++) {
            for (int i = 0; i < 200; i++) {
                String site = random.nextInt(50) == 0 ? SiteFigures.OTHER : "site" + random.nextInt(150 * round);
                SiteFigures was = run.sites.getOrDefault(site, new SiteFigures(site, "", 0, 0, 0, 0));
                long growth = 1L << random.nextInt(10 + round);
                run.put(site, was.allocatedBytes() + growth, was.promotedBytes() + growth / 9, random.nextInt(99));
            }
            Scrape now = run.scrape();
            assertThat(now.sum(ALLOCATED)).isEqualTo(run.total(SiteFigures::allocatedBytes));
            assertThat(now.sum(PROMOTED)).isEqualTo(run.total(SiteFigures::promotedBytes));
            assertThat(now.sum(LIVE)).isEqualTo(run.total(SiteFigures::liveBytes));
            for (String counter : List.of(ALLOCATED, PROMOTED)) {
                Map<String, Double> earlier = bySite(before, counter);
                assertThat(bySite(now, counter))
                        .hasSizeLessThanOrEqualTo(ViewCollector.SITE_ROWS)
                        .allSatisfy((site, bytes) ->
                                assertThat(bytes).isGreaterThanOrEqualTo(earlier.getOrDefault(site, 0.0)));
            }
            before = now;
        }
    }

    private double total(ToDoubleFunction<SiteFigures> measure) {
        return sites.values().stream().mapToDouble(measure).sum();
    }
}
