package io.shadowheap.simulator.demography;

import io.shadowheap.simulator.rules.CollectionKind;
import io.shadowheap.simulator.rules.Collector;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.Spaces;
import io.shadowheap.simulator.trace.HeapChange;
import io.shadowheap.simulator.trace.TraceEvent.Collected;
import java.util.regex.Pattern;

/** Sums up what the recorded heap did. */
final class RecordedHeap {
    /** HotSpot's name for the cause of a probe. */
    static final String PROBE_CAUSE = "JvmtiEnv ForceGarbageCollection";

    private static final Pattern LACK_OF_HEAP =
            Pattern.compile("Allocation Failure|Ergonomics|G1 (?!Humongous|Periodic).*|GCLocker .*");

    private final HeapFlags flags;
    private final Pauses pauses = new Pauses();
    private long young;
    private long fulls;
    private long probes;
    private long unforcedFulls;
    private long unforcedYoungs;
    private long survivedBytes;
    private double promotedBytes;
    private long pauseMillis;
    private long edenBytes;
    private long survivorBytes;
    private long oldBytes;
    private long thresholds;
    private long fillings;
    private long knownFillings;
    private long filledBytes;
    private long filledCountedBytes;

    RecordedHeap(HeapFlags flags) {
        this.flags = flags;
    }

    void add(Observed seen, HeapChange real) {
        Collected event = seen.event();
        boolean isProbe = event.cause().equals(PROBE_CAUSE);
        pauseMillis += isProbe ? 0 : event.pauseMillis();
        if (event.kind() == CollectionKind.FULL) {
            fulls++;
            probes += isProbe ? 1 : 0;
            unforcedFulls += isProbe || LACK_OF_HEAP.matcher(event.cause()).matches() ? 0 : 1;
            pauses.addFull((double) real.after().total(), event.pauseMillis() / 1e3);
        } else if (!isProbe) {
            double promoted = seen.outcome().understated() ? seen.outcome().promotedBytes() : real.oldGrowthBytes();
            young++;
            unforcedYoungs += LACK_OF_HEAP.matcher(event.cause()).matches() ? 0 : 1;
            survivedBytes += real.after().survivor();
            promotedBytes += promoted;
            pauses.addYoung(real.after().survivor() + Math.max(0, promoted), event.pauseMillis() / 1e3);
            boolean isG1 = flags.collector() == Collector.G1;
            edenBytes += (isG1 ? real.before() : real.capacityBefore()).eden();
            survivorBytes += (isG1 ? real.before() : real.capacityAfter()).survivor();
            oldBytes += real.capacityAfter().old();
            thresholds += seen.before().threshold();
            // The first Eden also holds what was allocated before counting began.
            if (young + fulls > 1 && LACK_OF_HEAP.matcher(event.cause()).matches()) {
                addFilling(real.before(), seen.cohortBytes());
            }
        }
    }

    /** G1's figure may leave out the two regions in use, so its Eden is known only where that has a fixed size. */
    private void addFilling(Spaces before, long cohortBytes) {
        long usedBytes = flags.collector() == Collector.G1
                ? flags.youngBytes() - Sizes.alignUp(before.survivor(), flags.regionBytes())
                : before.eden();
        fillings++;
        filledCountedBytes += cohortBytes;
        if (usedBytes >= before.eden() && usedBytes <= before.eden() + 2 * flags.regionBytes()) {
            knownFillings++;
            filledBytes += usedBytes;
        }
    }

    Pauses pauses() {
        return pauses.copy();
    }

    Demography.Recorded state() {
        long count = Math.max(1, young);
        return new Demography.Recorded(
                young,
                fulls,
                survivedBytes,
                Math.max(0, Math.round(promotedBytes)),
                pauseMillis / 1e3,
                probes,
                unforcedFulls,
                unforcedYoungs,
                new Spaces(edenBytes / count, survivorBytes / count, oldBytes / count),
                (double) thresholds / count,
                new Demography.Filling(
                        knownFillings == fillings ? (double) filledBytes / Math.max(1, fillings) : 0,
                        (double) filledCountedBytes / Math.max(1, fillings)));
    }
}
