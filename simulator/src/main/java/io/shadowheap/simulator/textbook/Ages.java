package io.shadowheap.simulator.textbook;

import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import io.shadowheap.simulator.rules.TenureReason;
import io.shadowheap.simulator.rules.Tenuring;
import io.shadowheap.simulator.scenario.Settings;
import io.shadowheap.simulator.story.Fate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The age table, and the tenuring threshold that follows from it. */
final class Ages {
    private final HeapFlags flags;
    private final Settings.AgeRule rule;
    private final long[] bytesByAge = new long[Tenuring.MAX_AGE];
    private int threshold;

    Ages(Settings settings) {
        this.flags = settings.heap();
        this.rule = settings.ageRule();
        this.threshold = Tenuring.initialThreshold(flags);
    }

    int threshold() {
        return threshold;
    }

    List<Long> table() {
        return Arrays.stream(bytesByAge).boxed().toList();
    }

    void clear() {
        Arrays.fill(bytesByAge, 0);
    }

    /** An object of age 0, which only a full heap puts in a survivor space, is shown with age 1. */
    void add(int age, long sizeBytes) {
        bytesByAge[Math.max(0, age - 1)] += sizeBytes;
    }

    /** The fate of a live young object, given that some space has room for it. */
    Fate fate(int age, boolean fitsSurvivor) {
        TenureReason reason = Tenuring.byAge(flags, age, threshold);
        if (reason == null) {
            return fitsSurvivor ? Fate.COPIED : Fate.OVERFLOWED;
        }
        return reason == TenureReason.AGE ? Fate.PROMOTED_BY_AGE : Fate.PROMOTED_BY_DYNAMIC_AGE;
    }

    /** Sets the next collection's threshold, and explains it unless it stays at the maximum. */
    void adjust(long survivorCapacityBytes, Journal journal) {
        int before = threshold;
        long targetBytes = Tenuring.targetBytes(flags, survivorCapacityBytes);
        boolean sums = rule == Settings.AgeRule.SUMMED;
        threshold = sums ? Tenuring.threshold(flags, bytesByAge, survivorCapacityBytes) : firstAgeOver(targetBytes);
        String target = "the target of " + Sizes.readable(targetBytes);
        if (threshold < flags.maxTenuringThreshold()) {
            int firstAge = sums ? 1 : threshold;
            long bytes = Arrays.stream(bytesByAge, firstAge - 1, threshold).sum();
            journal.explain(
                    (firstAge == threshold ? "Age " + threshold + " holds " : "Ages 1 to " + threshold + " hold ")
                            + Sizes.readable(bytes) + ", over " + target + ", so the tenuring threshold is now "
                            + threshold
                            + ".");
        } else if (threshold != before) {
            journal.explain("The survivors are within " + target + ", so the threshold is back at " + threshold + ".");
        }
    }

    private int firstAgeOver(long targetBytes) {
        return IntStream.range(1, flags.maxTenuringThreshold())
                .filter(age -> bytesByAge[age - 1] > targetBytes)
                .findFirst()
                .orElse(flags.maxTenuringThreshold());
    }
}
