package io.shadowheap.agent.recording;

import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.simulator.analysis.Analysis;
import io.shadowheap.simulator.trace.TraceEvent;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WithoutSitesTest {
    @Test
    void theDemographyIsThatOfTheWholeTrace() {
        List<TraceEvent> events = new ArrayList<>();
        BusyService service = new BusyService(20, 30);
        for (int tick = 0; tick < 3 * BusyService.TICKS_PER_MINUTE; tick++) {
            events.addAll(service.nextTick());
        }
        for (List<TraceEvent> trace :
                List.of(events, Replay.of(Version1Test.FILE).events())) {
            Analysis whole = new Analysis((Started) trace.get(0));
            Analysis pooled = new Analysis((Started) trace.get(0));
            trace.forEach(whole.andThen(new WithoutSites(pooled)));

            assertThat(pooled.demography().orElseThrow())
                    .usingRecursiveComparison()
                    .isEqualTo(whole.demography().orElseThrow());
            assertThat(pooled.snapshot().sites())
                    .hasSizeLessThan(whole.snapshot().sites().size());
        }
    }
}
