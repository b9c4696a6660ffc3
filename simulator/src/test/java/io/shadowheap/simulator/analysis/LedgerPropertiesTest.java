package io.shadowheap.simulator.analysis;

import static io.shadowheap.simulator.rules.Sizes.KIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shadowheap.simulator.mirror.Ledger;
import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.snapshot.ShadowHeap;
import io.shadowheap.simulator.snapshot.SiteFigures;
import io.shadowheap.simulator.snapshot.Snapshot;
import io.shadowheap.simulator.trace.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Random traces, most of which no real JVM would give: the books must hold all the same. */
class LedgerPropertiesTest {
    private static final List<Collector> MIRRORED = List.of(Collector.SERIAL, Collector.PARALLEL, Collector.G1);

    @Property(tries = 150, seed = "20270102")
    void theBooksBalanceAndNoCounterFalls(
            @ForAll long seed, @ForAll @IntRange(max = 2) int collector, @ForAll boolean attached) {
        Random random = new Random(seed);
        ScriptedTrace script =
                new ScriptedTrace(ScriptedTrace.flags(MIRRORED.get(collector)), spaces(random, 30), attached);
        List<Long> alive = new ArrayList<>();
        ShadowHeap before = script.shadow();
        for (int step = 0; step < 150; step++) {
            act(script, MIRRORED.get(collector), random, alive);
            Snapshot snapshot = script.snapshot();
            ShadowHeap after = snapshot.shadow();
            Ledger ledger = script.analysis().ledger().orElseThrow();

            assertThat(ledger.allocatedBytes() + ledger.inheritedBytes())
                    .isCloseTo(ledger.residentBytes() + ledger.reclaimedBytes(), within(16.0));
            assertNothingNegative(after);
            assertNoCounterFell(before, after);
            assertThat(snapshot.sites().stream()
                            .mapToLong(SiteFigures::allocatedBytes)
                            .sum())
                    .isEqualTo(after.allocatedBytes());
            assertThat(snapshot.sites().stream()
                            .mapToLong(SiteFigures::promotedBytes)
                            .sum())
                    .isLessThanOrEqualTo(after.promotedBytes() + 16);
            assertThat(after.used().survivor()).isLessThanOrEqualTo(ScriptedTrace.CAPACITY.survivor());
            before = after;
        }
    }

    private static void act(ScriptedTrace script, Collector collector, Random random, List<Long> alive) {
        String site = "site" + random.nextInt(4);
        int choice = random.nextInt(20);
        if (choice < 6) {
            alive.add(script.garbage(site, random.nextLong(9 * MIB)).keep(site, 1 + random.nextLong(5 * MIB)));
        } else if (choice < 10 && !alive.isEmpty()) {
            script.drop(alive.remove(random.nextInt(alive.size())));
        } else if (choice == 10 && alive.size() > 1) {
            script.young().merge(alive.get(0), alive.remove(1));
        } else if (choice == 11) {
            long bytes = collector == Collector.G1
                    ? 513 * KIB + random.nextLong(3 * MIB)
                    : random.nextLong(40 * MIB, 90 * MIB);
            alive.add(script.large(site, bytes, collector != Collector.G1 || random.nextBoolean()));
        } else {
            CollectionKind kind = choice < 17
                    ? CollectionKind.YOUNG
                    : collector == Collector.G1
                            ? List.of(CollectionKind.MIXED, CollectionKind.OLD, CollectionKind.FULL)
                                    .get(choice - 17)
                            : CollectionKind.FULL;
            Spaces after = spaces(random, 60);
            script.collect(
                    kind,
                    spaces(random, 60),
                    new Spaces(0, after.survivor(), after.old()),
                    new Policy(random.nextInt(16), ScriptedTrace.CAPACITY.survivor()),
                    random.nextInt(8) == 0);
        }
    }

    private static Spaces spaces(Random random, int mebibytes) {
        return new Spaces(
                random.nextLong(mebibytes * MIB), random.nextLong(10 * MIB), random.nextLong(mebibytes * MIB));
    }

    private static void assertNothingNegative(ShadowHeap heap) {
        for (Spaces spaces : List.of(heap.used(), heap.inherited())) {
            assertThat(List.of(spaces.eden(), spaces.survivor(), spaces.old())).allMatch(bytes -> bytes >= 0);
        }
        assertThat(heap.ageBytes()).allMatch(bytes -> bytes >= 0);
    }

    private static void assertNoCounterFell(ShadowHeap before, ShadowHeap after) {
        assertThat(after.allocatedBytes()).isGreaterThanOrEqualTo(before.allocatedBytes());
        assertThat(after.survivedBytes()).isGreaterThanOrEqualTo(before.survivedBytes());
        assertThat(after.promotedBytes()).isGreaterThanOrEqualTo(before.promotedBytes());
        before.tenuredBytes()
                .forEach((reason, bytes) ->
                        assertThat(after.tenuredBytes().get(reason)).isGreaterThanOrEqualTo(bytes));
        before.collections()
                .forEach((kind, count) ->
                        assertThat(after.collections().get(kind)).isGreaterThanOrEqualTo(count));
    }
}
