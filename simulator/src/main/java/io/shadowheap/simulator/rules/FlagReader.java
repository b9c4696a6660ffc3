package io.shadowheap.simulator.rules;

import static io.shadowheap.simulator.rules.Sizes.GIB;
import static io.shadowheap.simulator.rules.Sizes.MIB;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Applies JVM flags to a heap's settings. What the flags leave out stays as it was. */
public final class FlagReader {
    private static final long SMALLEST_HEAP_BYTES = 2 * MIB;
    private static final long LARGEST_HEAP_BYTES = 64 * 1024 * GIB;
    private static final long LARGEST_REGION_BYTES = 512 * MIB;
    private static final int LARGEST_RATIO = 1_000_000;
    private static final int CMS_UNUSED_SURVIVOR_RATIO = 1024;

    private final HeapFlags base;
    private final FlagLine line;
    private final Collector collector;
    private final long maxHeapBytes;

    /** The new settings, and in order the words that are no heap flag. */
    public record Result(HeapFlags flags, List<String> ignored) {}

    private FlagReader(HeapFlags base, FlagLine line) {
        this.base = base;
        this.line = line;
        this.collector = collector(base, line);
        this.maxHeapBytes = line.size("MaxHeapSize").orElse(base.maxHeapBytes());
    }

    /** A heap of a fixed size with no other flag set. */
    public static HeapFlags defaults(Collector collector, long heapBytes) {
        return CollectorDefaults.of(collector, heapBytes);
    }

    /**
     * Reads flags on top of a base.
     *
     * @param texts each holds any number of flags, as pasted from a command line
     * @throws BadFlagException for a misspelt heap flag or an impossible heap
     */
    public static Result apply(HeapFlags base, List<String> texts) {
        FlagLine line = new FlagLine(texts);
        return new Result(apply(base, line), line.ignored());
    }

    /** For a caller that reads further flags from the same line. */
    public static HeapFlags apply(HeapFlags base, FlagLine line) {
        return new FlagReader(base, line).read();
    }

    private HeapFlags read() {
        require(
                maxHeapBytes >= SMALLEST_HEAP_BYTES && maxHeapBytes <= LARGEST_HEAP_BYTES,
                "-Xmx" + Sizes.flag(maxHeapBytes) + " is no possible heap; use a size from 2m to 64t");
        long initialBytes = line.size("InitialHeapSize")
                .filter(bytes -> bytes > 0)
                .orElse(Math.min(base.initialHeapBytes(), maxHeapBytes));
        require(
                initialBytes <= maxHeapBytes,
                "-Xms" + Sizes.flag(initialBytes) + " is more than -Xmx" + Sizes.flag(maxHeapBytes));
        Optional<Integer> newRatio = line.number("NewRatio", 1, LARGEST_RATIO);
        long youngBytes = youngBytes(initialBytes == maxHeapBytes, newRatio);
        require(
                youngBytes < maxHeapBytes,
                "a young generation of " + Sizes.flag(youngBytes) + " leaves no room for old in -Xmx"
                        + Sizes.flag(maxHeapBytes) + "; give a smaller -Xmn");
        Optional<Integer> survivorRatio = line.number("SurvivorRatio", 1, LARGEST_RATIO);
        boolean adaptive = line.isOn("UseAdaptiveSizePolicy").orElse(kept(HeapFlags::adaptiveSizing));
        return new HeapFlags(
                collector,
                initialBytes,
                maxHeapBytes,
                youngBytes,
                newRatio.orElse(base.newRatio()),
                survivorRatio.orElseGet(this::unstatedSurvivorRatio),
                maxTenuringThreshold(survivorRatio.isPresent()),
                line.number("TargetSurvivorRatio", 0, 100).orElse(base.targetSurvivorRatio()),
                line.size("PretenureSizeThreshold").orElse(base.pretenureBytes()),
                regionBytes(),
                adaptive && collector == Collector.PARALLEL,
                tlabWastePercent());
    }

    private static Collector collector(HeapFlags base, FlagLine line) {
        List<Collector> chosen = Arrays.stream(Collector.values())
                .filter(each -> each != Collector.OTHER)
                .filter(each -> line.isOn(CollectorDefaults.switchName(each)).orElse(false))
                .toList();
        if (chosen.size() > 1) {
            throw new BadFlagException("the flags choose both " + chosen.get(0).title() + " and "
                    + chosen.get(1).title() + "; keep one collector");
        }
        require(
                !chosen.isEmpty()
                        || line.isOn(CollectorDefaults.switchName(base.collector()))
                                .orElse(true),
                "the flags turn " + base.collector().title() + " off but choose no other collector");
        return chosen.isEmpty() ? base.collector() : chosen.get(0);
    }

    /** A size wins over a ratio on the same line, as in the JVM; a ratio replaces the base's size. */
    private long youngBytes(boolean heapIsFixed, Optional<Integer> newRatio) {
        Optional<Long> least = line.size("NewSize");
        Optional<Long> most = line.size("MaxNewSize");
        require(least.orElse(1L) > 0 && most.orElse(1L) > 0, "a young generation of 0 bytes is not possible");
        long byRatioBytes = maxHeapBytes / (newRatio.orElse(base.newRatio()) + 1L);
        if (least.isPresent()) {
            return heapIsFixed && collector != Collector.G1
                    ? least.get()
                    : Math.max(least.get(), most.orElse(byRatioBytes));
        }
        // G1's young size floats unless it is given a ratio, which then fixes it.
        return most.orElse(newRatio.isEmpty() ? base.youngBytes() : collector == Collector.G1 ? byRatioBytes : 0);
    }

    /** CMS all but drops the survivor spaces when it is told to promote everything at once. */
    private int unstatedSurvivorRatio() {
        boolean promotesAtOnce =
                line.number("MaxTenuringThreshold", 0, Tenuring.MAX_AGE).equals(Optional.of(0));
        return collector == Collector.CMS && promotesAtOnce
                ? CMS_UNUSED_SURVIVOR_RATIO
                : kept(HeapFlags::survivorRatio);
    }

    private int maxTenuringThreshold(boolean survivorRatioIsGiven) {
        int threshold = kept(HeapFlags::maxTenuringThreshold);
        // CMS lowers its threshold only while both flags are left alone.
        if (collector == Collector.CMS
                && survivorRatioIsGiven
                && threshold == defaults(collector, maxHeapBytes).maxTenuringThreshold()) {
            threshold = Tenuring.MAX_AGE;
        }
        return line.number("MaxTenuringThreshold", 0, Tenuring.MAX_AGE).orElse(threshold);
    }

    private long regionBytes() {
        Optional<Long> given = line.size("G1HeapRegionSize");
        if (collector != Collector.G1) {
            return 0;
        }
        long wantedBytes = given.map(bytes -> bytes == 0 ? Geometry.g1RegionBytes(maxHeapBytes) : bytes)
                .orElse(kept(HeapFlags::regionBytes));
        require(
                wantedBytes <= Math.min(LARGEST_REGION_BYTES, maxHeapBytes / 2),
                "-XX:G1HeapRegionSize=" + Sizes.flag(wantedBytes) + " is too large for -Xmx"
                        + Sizes.flag(maxHeapBytes));
        return Geometry.powerOfTwoAtLeast(Math.max(MIB, wantedBytes));
    }

    private int tlabWastePercent() {
        int percent = line.number("TLABWasteTargetPercent", 1, 100).orElse(Math.max(1, base.tlabWastePercent()));
        return line.isOn("UseTLAB").orElse(base.tlabWastePercent() > 0) ? percent : 0;
    }

    /** The base's value where someone chose it, and otherwise the default for the new collector and heap. */
    private <T> T kept(Function<HeapFlags, T> setting) {
        boolean wasDefault = setting.apply(base).equals(setting.apply(defaults(base.collector(), base.maxHeapBytes())));
        return setting.apply(wasDefault ? defaults(collector, maxHeapBytes) : base);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadFlagException(otherwise);
        }
    }
}
