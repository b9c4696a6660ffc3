package io.shadowheap.simulator.scenario;

import io.shadowheap.simulator.rules.FlagLine;
import io.shadowheap.simulator.rules.HeapFlags;
import io.shadowheap.simulator.rules.Sizes;
import java.util.ArrayList;
import java.util.List;

/**
 * The flags that matter to scenarios beyond {@link HeapFlags}.
 *
 * @param tlabBytes TLABSize, or 0 where the JVM chooses
 * @param deadPercent MarkSweepDeadRatio
 * @param cmsPercent CMSInitiatingOccupancyFraction
 * @param g1Percent InitiatingHeapOccupancyPercent
 */
public record Tuning(
        boolean escapeAnalysis,
        long tlabBytes,
        boolean resizesTlabs,
        int deadPercent,
        int cmsPercent,
        int g1Percent,
        long metaspaceBytes,
        long maxMetaspaceBytes,
        long maxPermBytes) {
    static final Tuning DEFAULT = new Tuning(true, 0, true, 5, 92, 45, 21 * Sizes.MIB, Long.MAX_VALUE, 82 * Sizes.MIB);

    Tuning with(FlagLine line) {
        boolean eliminates = line.isOn("EliminateAllocations").orElse(true);
        return new Tuning(
                line.isOn("DoEscapeAnalysis").orElse(escapeAnalysis) && eliminates,
                line.size("TLABSize").orElse(tlabBytes),
                line.isOn("ResizeTLAB").orElse(resizesTlabs),
                line.number("MarkSweepDeadRatio", 0, 100).orElse(deadPercent),
                line.number("CMSInitiatingOccupancyFraction", 0, 100).orElse(cmsPercent),
                line.number("InitiatingHeapOccupancyPercent", 0, 100).orElse(g1Percent),
                line.size("MetaspaceSize").orElse(metaspaceBytes),
                line.size("MaxMetaspaceSize").orElse(maxMetaspaceBytes),
                line.size("MaxPermSize").orElse(maxPermBytes));
    }

    /** Those that are not at their defaults. */
    List<String> flags() {
        List<String> flags = new ArrayList<>(allFlags());
        flags.removeAll(DEFAULT.allFlags());
        return flags;
    }

    private List<String> allFlags() {
        return List.of(
                escapeAnalysis ? "-XX:+DoEscapeAnalysis" : "-XX:-DoEscapeAnalysis",
                "-XX:TLABSize=" + Sizes.flag(tlabBytes),
                resizesTlabs ? "-XX:+ResizeTLAB" : "-XX:-ResizeTLAB",
                "-XX:MarkSweepDeadRatio=" + deadPercent,
                "-XX:CMSInitiatingOccupancyFraction=" + cmsPercent,
                "-XX:InitiatingHeapOccupancyPercent=" + g1Percent,
                "-XX:MetaspaceSize=" + Sizes.flag(metaspaceBytes),
                "-XX:MaxMetaspaceSize=" + Sizes.flag(maxMetaspaceBytes),
                "-XX:MaxPermSize=" + Sizes.flag(maxPermBytes));
    }
}
