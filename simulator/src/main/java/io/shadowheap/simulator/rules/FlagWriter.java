package io.shadowheap.simulator.rules;

import java.util.ArrayList;
import java.util.List;

/** Writes a heap's settings as flags to paste: the collector, the heap's size, and whatever is not a default. */
public final class FlagWriter {
    private FlagWriter() {}

    public static List<String> write(HeapFlags flags) {
        HeapFlags usual = CollectorDefaults.of(flags.collector(), flags.maxHeapBytes());
        List<String> words = new ArrayList<>();
        if (flags.collector() != Collector.OTHER) {
            words.add("-XX:+" + CollectorDefaults.switchName(flags.collector()));
        }
        words.add("-Xms" + Sizes.flag(flags.initialHeapBytes()));
        words.add("-Xmx" + Sizes.flag(flags.maxHeapBytes()));
        if (flags.youngBytes() > 0) {
            words.add("-Xmn" + Sizes.flag(flags.youngBytes()));
        } else if (flags.newRatio() != usual.newRatio()) {
            words.add("-XX:NewRatio=" + flags.newRatio());
        }
        boolean setsSurvivorRatio = flags.survivorRatio() != usual.survivorRatio()
                || (flags.collector() == Collector.CMS && flags.maxTenuringThreshold() == 0);
        if (setsSurvivorRatio) {
            words.add("-XX:SurvivorRatio=" + flags.survivorRatio());
        }
        // Under CMS a SurvivorRatio changes the threshold's default.
        if (flags.maxTenuringThreshold() != usual.maxTenuringThreshold()
                || (setsSurvivorRatio && flags.collector() == Collector.CMS)) {
            words.add("-XX:MaxTenuringThreshold=" + flags.maxTenuringThreshold());
        }
        if (flags.targetSurvivorRatio() != usual.targetSurvivorRatio()) {
            words.add("-XX:TargetSurvivorRatio=" + flags.targetSurvivorRatio());
        }
        if (flags.pretenureBytes() > 0) {
            words.add("-XX:PretenureSizeThreshold=" + Sizes.flag(flags.pretenureBytes()));
        }
        if (flags.regionBytes() != usual.regionBytes()) {
            words.add("-XX:G1HeapRegionSize=" + Sizes.flag(flags.regionBytes()));
        }
        if (usual.adaptiveSizing() && !flags.adaptiveSizing()) {
            words.add("-XX:-UseAdaptiveSizePolicy");
        }
        if (flags.tlabWastePercent() == 0) {
            words.add("-XX:-UseTLAB");
        } else if (flags.tlabWastePercent() != usual.tlabWastePercent()) {
            words.add("-XX:TLABWasteTargetPercent=" + flags.tlabWastePercent());
        }
        return List.copyOf(words);
    }
}
