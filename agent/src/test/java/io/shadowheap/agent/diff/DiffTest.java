package io.shadowheap.agent.diff;

import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.shadowheap.simulator.profile.Measure;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.Allocations;
import io.shadowheap.simulator.trace.Frame;
import io.shadowheap.simulator.trace.Gauges;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.Policy;
import io.shadowheap.simulator.trace.Sample;
import io.shadowheap.simulator.trace.Subject;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import io.shadowheap.simulator.trace.TraceEvent.FrameSeen;
import io.shadowheap.simulator.trace.TraceEvent.OriginSeen;
import io.shadowheap.simulator.trace.TraceEvent.StackSeen;
import io.shadowheap.simulator.trace.TraceEvent.Started;
import io.shadowheap.simulator.trace.TraceEvent.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiffTest {
    private static final long WEIGHT_BYTES = 10_000;
    private static final int TICKS = 40;

    @Test
    void aChangeWithinSamplingNoiseIsNotShown() {
        assertThat(diff(run("Cart.add:1=1", "Cart.pay:9=100"), run("Cart.add:1=1.3", "Cart.pay:9=101"))
                        .changes())
                .isEmpty();
    }

    @Test
    void aCheckThatCannotSeeDownToItsLimitSaysSo() {
        assertThat(diff(run("Cart.add:1=4"), run("Cart.add:1=4")).caveats())
                .singleElement()
                .asString()
                .contains("noise hides");
        assertThat(diff(run("Cart.add:1=400"), run("Cart.add:1=400")).caveats()).isEmpty();
    }

    @Test
    void aRegressionFailsOnlyAboveTheLimit() {
        RecordedRun before = run("Cart.add:1=100", "Cart.pay:9=900");
        RecordedRun after = run("Cart.add:1=130", "Cart.pay:9=900");

        assertThat(Diff.of(before, after, 29.0, List.of()).regressions())
                .extracting(Change::site, Change::percent)
                .containsExactly(tuple("Cart.add:1", 30.0));
        assertThat(Diff.of(before, after, 30.0, List.of()).regressions()).isEmpty();
        assertThat(diff(/* before= */ after, /* after= */ before).regressions()).isEmpty();
    }

    @Test
    void aNewSiteFailsIfItMatters() {
        Diff diff = diff(run("Cart.add:1=1000"), run("Cart.add:1=1000", "Log.line:3=5", "Log.dump:8=20"));

        assertThat(diff.changes()).extracting(Change::site).containsExactly("Log.dump:8", "Log.line:3");
        assertThat(diff.regressions()).extracting(Change::site).containsExactly("Log.dump:8");
        assertThat(DiffText.verdict(diff, 10)).contains("Log.dump:8", "new");
    }

    @Test
    void aRegressionSpreadOverSmallSitesFailsTheTotal() {
        IntFunction<RecordedRun> all = size -> run(IntStream.range(0, 200)
                .mapToObj(site -> "Cart.m" + site + ":1=" + size)
                .toArray(String[]::new));

        assertThat(diff(all.apply(3), all.apply(4)).regressions())
                .extracting(Change::site)
                .containsExactly("all");
    }

    @Test
    void editsThatChangeNoAllocationShowNothing() {
        RecordedRun before = run(
                "Cart.add:10=100", "Cart.add:13=400", "Cart.add:16=50", "Cart.lambda$pay$0:30=80", "Cart$1.run:40=70");

        assertThat(Stream.of(
                        // Shifted, with lambdas and anonymous classes renumbered.
                        run(
                                "Cart.add:13=100",
                                "Cart.add:16=400",
                                "Cart.add:19=50",
                                "Cart.lambda$pay$2:35=80",
                                "Cart$3.run:47=70"),
                        // Lines inserted and swapped within the method.
                        run(
                                "Cart.add:10=100",
                                "Cart.add:16=400",
                                "Cart.add:25=50",
                                "Cart.lambda$pay$0:30=80",
                                "Cart$1.run:40=70"),
                        run(
                                "Cart.add:10=400",
                                "Cart.add:13=100",
                                "Cart.add:16=50",
                                "Cart.lambda$pay$0:30=80",
                                "Cart$1.run:40=70"),
                        // Lines joined, and methods renamed.
                        run("Cart.add:10=500", "Cart.add:16=50", "Cart.lambda$charge$0:30=80", "Job.run:4=70")))
                .allSatisfy(after -> assertThat(diff(before, after).changes()).isEmpty());
    }

    @Test
    void aRegressionIsFoundOnItsLineAfterAShift() {
        Diff diff = diff(run("Cart.add:10=100", "Cart.add:13=900"), run("Cart.add:13=130", "Cart.add:16=900"));

        assertThat(diff.regressions())
                .extracting(Change::beforeSite, Change::site, Change::percent)
                .containsExactly(tuple("Cart.add:10", "Cart.add:13", 30.0));
    }

    @Test
    void morePromotionFailsThoughAllocationIsTheSame() {
        Diff diff = diff(run("Cache.put:1=200=100", "Cart.add:1=800"), run("Cache.put:1=200=130", "Cart.add:1=800"));

        assertThat(diff.changes())
                .extracting(Change::measure, Change::site)
                .containsExactly(tuple(Measure.PROMOTED, "Cache.put:1"));
        assertThat(DiffText.of(diff, 10)).containsPattern("promotion changed\\n.*\\n.*Cache.put:1 +byte\\[] +FAILS");
    }

    @Test
    void promotionThatAStallHidIsNoChange() {
        String[] sites = {"Cache.put:1=200=100", "Cart.add:1=800"};
        RecordedRun stalled = run(TICKS, TICKS / 4, sites);

        assertThat(List.of(diff(stalled, run(sites)), diff(run(sites), stalled)))
                .allSatisfy(diff -> {
                    assertThat(diff.changes()).isEmpty();
                    assertThat(diff.regressions()).isEmpty();
                    assertThat(diff.caveats()).singleElement().asString().contains("freed before the agent saw them");
                });
        assertThat(diff(stalled, run("Cache.put:1=200=130", "Cart.add:1=800")).regressions())
                .isNotEmpty();
    }

    @Test
    void whenTheJitRemovesAnAllocationIsChance() {
        IntFunction<RecordedRun> warmUp = mebibytes -> run(1, 0, "Point.plus:1=" + mebibytes, "Cart.add:1=500");

        assertThat(diff(warmUp.apply(10), warmUp.apply(25)).regressions()).isEmpty();
        assertThat(diff(warmUp.apply(10), warmUp.apply(100)).regressions()).isNotEmpty();
    }

    private static Diff diff(RecordedRun before, RecordedRun after) {
        return Diff.of(before, after, 10.0, List.of());
    }

    private static RecordedRun run(String... sites) {
        return run(TICKS, 0, sites);
    }

    /**
     * Each site is {@code Class.method:line=MiB allocated[=MiB promoted]}. The first stops after so many ticks. What is
     * promoted in the stalled ticks at the start is dead by the time that the agent looks.
     */
    private static RecordedRun run(int firstSitesTicks, int stalledTicks, String... sites) {
        Spaces capacity = new Spaces(80 * MIB, 10 * MIB, 900 * MIB);
        Gauges heap = new Gauges(0, Spaces.EMPTY, capacity, null, 0, null, Map.of(), 0);
        HeapFlags flags =
                new HeapFlags(Collector.SERIAL, 1000 * MIB, 1000 * MIB, 100 * MIB, 2, 8, 0, 50, 0, 0, false, 1);
        RecordedRun run =
                new RecordedRun(new Started(new Subject("shop", 1, "17", flags, "jvm", false, true, 0), heap, 0));
        long countedBytes = 0;
        long id = 0;
        for (int tick = 1; tick <= TICKS; tick++) {
            List<Allocations> allocations = new ArrayList<>();
            List<Sample> survivors = new ArrayList<>();
            for (int origin = tick > firstSitesTicks ? 3 : 2; origin < sites.length + 2; origin++) {
                String[] parts = (sites[origin - 2] + "=0").split("[:=]|\\.(?=[a-z])", -1);
                if (tick == 1) {
                    run.accept(new FrameSeen(origin, new Frame(parts[0], parts[1], Integer.parseInt(parts[2]), false)));
                    run.accept(new StackSeen(origin, StackSeen.EMPTY, origin));
                    run.accept(new OriginSeen(origin, origin, "byte[]"));
                }
                long bytes = Math.round(Double.parseDouble(parts[3]) * MIB / (origin == 2 ? firstSitesTicks : TICKS));
                countedBytes += bytes;
                allocations.add(new Allocations(origin, (int) (bytes / WEIGHT_BYTES), bytes));
                for (long kept = 0; kept < Long.parseLong(parts[4]) * MIB / TICKS; kept += WEIGHT_BYTES) {
                    survivors.add(new Sample(++id, origin, 64, WEIGHT_BYTES, countedBytes));
                }
            }
            boolean stalled = tick <= stalledTicks;
            Spaces promoted = new Spaces(0, 0, survivors.size() * WEIGHT_BYTES);
            run.accept(new Collected(
                    tick,
                    CollectionKind.YOUNG,
                    "",
                    0,
                    countedBytes,
                    stalled ? new HeapChange(Spaces.EMPTY, promoted, capacity, capacity) : null,
                    Policy.UNKNOWN,
                    stalled,
                    stalled ? List.of() : survivors,
                    List.of()));
            run.accept(new Tick(tick, countedBytes, allocations, heap));
        }
        return run;
    }
}
