package io.shadowheap.agent.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.FixedView;
import io.shadowheap.simulator.snapshot.HistoryPoint;
import io.shadowheap.simulator.snapshot.SiteFigures;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UpdateTest {
    private final FixedView view = new FixedView();

    @Test
    void anUpdateHoldsOnlyWhatThePageLacks() {
        Update update = Update.of(view, 1000, 0, false);

        assertThat(update.history()).extracting(HistoryPoint::atMillis).containsExactly(2000L);
        assertThat(update.snapshot().sites()).isEmpty();
        assertThat(update.topSites()).isNull();
    }

    @Test
    void theTopSitesLeadByEachMeasureAndTheTotalIsOfAll() {
        view.sites = IntStream.range(0, 1000)
                .mapToObj(i -> new SiteFigures("" + i, "byte[]", i, (i + 250) % 1000, (i + 500) % 1000, 999 - i))
                .toList();

        TopSites top = Update.of(view, 0, 0, true).topSites();

        assertThat(top.rows())
                .extracting(row -> Integer.parseInt(row.site()))
                .containsExactlyInAnyOrderElementsOf(IntStream.of(990, 740, 490, 0)
                        .flatMap(first -> IntStream.range(first, first + TopSites.ROWS_PER_MEASURE))
                        .boxed()
                        .toList());
        assertThat(top.count()).isEqualTo(1000);
        assertThat(top.total().promotedBytes()).isEqualTo(999 * 1000 / 2);
    }
}
